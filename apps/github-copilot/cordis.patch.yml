- insert:
    - id: github-copilot
      name: '@dsh-tack/github-copilot'
