/**
 * What a person reads, in one language and in no format yet. Each string is plain text, in which only
 * backticks mean anything: they mark code. Every format escapes all of it.
 */
import type { Language, RuleResult, Severity } from '../findings/finding.ts';

export interface Report {
  readonly language: Language;
  readonly projectName: string;
  /** The period, the hosts and the day of the review. */
  readonly context: readonly string[];
  readonly overview: string;
  readonly figures: readonly Figure[];
  readonly dimensions: readonly ReportDimension[];
  readonly findings: readonly ReportFinding[];
  readonly charts: Charts | null;
  readonly tables: readonly Table[];
  readonly unobserved: readonly { readonly subject: string; readonly reasons: readonly string[] }[];
  readonly footer: string;
}

export interface Figure {
  readonly label: string;
  readonly value: string;
  readonly note?: string | undefined;
}

export interface ReportDimension {
  readonly label: string;
  readonly verdict: string;
  readonly tone: 'warning' | 'good' | 'neutral';
  readonly summary: string;
  readonly rules: readonly { readonly name: string; readonly state: RuleResult['state'] }[];
}

export interface ReportFinding {
  readonly severity: Severity;
  readonly dimensions: readonly string[];
  readonly title: string;
  readonly reason: string;
  /** `null` for a finding that someone wrote, which has no count. */
  readonly share: { readonly ratio: number; readonly text: string } | null;
  readonly fix: string;
  readonly verify: string;
  readonly evidence: readonly string[];
}

export interface Charts {
  readonly hosts: readonly HostBar[];
  readonly daysPerColumn: number;
  /** The first day of each column. */
  readonly dates: readonly string[];
  readonly timelines: readonly Timeline[];
}

interface HostBar {
  readonly name: string;
  readonly calls: number;
  readonly failed: number | null;
}

export interface Timeline {
  readonly title: string;
  /** A value for each date, of each host in the order of `hosts`. */
  readonly columns: readonly (readonly number[])[];
  /** Hosts that recorded none, or only some, of this. Their bars are too short. */
  readonly unrecordedBy: readonly string[];
}

export interface Table {
  readonly title: string;
  readonly note?: string;
  readonly columns: readonly string[];
  /** `null` is a count that is unknown. */
  readonly rows: readonly (readonly (string | number | null)[])[];
}
