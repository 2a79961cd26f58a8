/** A report for Qoder's Canvas. The component is always the same, so the report's text can never become code. */
import { jsonFileOf } from '../json.ts';
import type { Report } from '../report.ts';
import { WORDS } from '../words/index.ts';

const COMPONENT = `import { Card, CardBody, CardHeader, H1, H2, SendToChatButton, Stack, Tag, Text } from 'qoder/canvas';
import data from './canvas.json';

const TONES = { High: 'danger', Medium: 'warning', Low: 'info' };
const { report, words } = data;

function Entry({ title, tag, tone, lines, children }) {
  return (
    <Card size="sm">
      <CardHeader title={<Text weight="semibold">{title}</Text>} trailing={tag && <Tag tone={tone}>{tag}</Tag>} />
      <CardBody>
        <Stack gap={8}>
          {lines.filter(Boolean).map((line, index) => (
            <Text key={index} size="sm">{line}</Text>
          ))}
          {children}
        </Stack>
      </CardBody>
    </Card>
  );
}

export default function Report() {
  return (
    <Stack gap={16}>
      <H1>{report.projectName}</H1>
      <Text>{report.overview}</Text>
      <Text tone="secondary">{report.figures.map(({ label, value }) => label + ' ' + value).join(' · ')}</Text>
      <H2>{words.dimensionsTitle}</H2>
      {report.dimensions.map(({ label, verdict, summary }, index) => (
        <Entry key={index} title={label} tag={verdict} tone="neutral" lines={[summary]} />
      ))}
      {report.findings.length > 0 && <H2>{words.findingsTitle}</H2>}
      {report.findings.map(({ title, severity, share, reason, fix, verify, evidence }, index) => (
        <Entry
          key={index}
          title={title}
          tag={words.severities[severity]}
          tone={TONES[severity]}
          lines={[share?.text, reason, fix, verify, ...evidence]}
        >
          <SendToChatButton text={fix} options={{ submit: false }}>{words.sendToChat}</SendToChatButton>
        </Entry>
      ))}
      {report.unobserved.length > 0 && <H2>{words.unobservedTitle}</H2>}
      {report.unobserved.map(({ subject, reasons }, index) => (
        <Entry key={index} title={subject} lines={reasons} />
      ))}
    </Stack>
  );
}
`;

export function canvasFiles(report: Report): Record<string, string> {
  const { dimensionsTitle, findingsTitle, unobservedTitle, severities, sendToChat } = WORDS[report.language];
  const words = { dimensionsTitle, findingsTitle, unobservedTitle, severities, sendToChat };
  return { 'canvas.json': jsonFileOf({ report, words }), 'report.canvas.tsx': COMPONENT };
}
