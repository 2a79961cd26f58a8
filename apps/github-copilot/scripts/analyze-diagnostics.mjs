#!/usr/bin/env node
import '#analyze-diagnostics';
