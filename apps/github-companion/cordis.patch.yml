- insert:
    # This row names the package itself, which is what makes the host serve the settings page.
    - id: github-tools
      name: '@dsh-tack/github-companion'
    - id: github-permission-gate
      name: '@dsh-tack/github-companion/gate'
    - id: dsh-github-usage
      name: '@dsh-tack/github-companion/skill'
