packages:
  - apps/*
  - libs/*
  - tools/*

# The Cordis family that DSH 0.1.0-rc.8 was built with. It does not boot on the newer ones its ranges admit.
overrides:
  '@deepseek-ai/cordis': 4.0.1
  '@deepseek-ai/cordis-plugin-group': 1.0.1
  '@deepseek-ai/cordis-plugin-hmr': 1.0.16
  '@deepseek-ai/cordis-plugin-include': 1.0.6
  '@deepseek-ai/cordis-plugin-loader': 1.0.2
  '@deepseek-ai/cordis-plugin-timer': 1.1.3
  '@deepseek-ai/cosmokit': 1.8.2
  '@deepseek-ai/schemastery': 3.18.1

# An install from git inherits the DSH profile's hoisted layout, which would build other bytes than a release.
nodeLinker: isolated

# The host supplies its own packages at run time, so every project sees one copy of them for types and tests.
publicHoistPattern:
  - '@deepseek-ai/*'

onlyBuiltDependencies:
  - '@deepseek-ai/dsh-subprocess-local'
  - '@swc/core'
  - esbuild
  - node
  - nx

# These ship the binaries they need, or only print a notice.
ignoredBuiltDependencies:
  - '@google/genai'
  - '@parcel/watcher'
  - koffi
  - node-pty
  - protobufjs

peerDependencyRules:
  allowAny:
    - '@opentelemetry/api'

# `.npmrc` silences npm, and pnpm would follow it.
loglevel: info

# A shell shim in front of `node` would swallow the signal that stops `npm start`.
preferSymlinkedExecutables: true
