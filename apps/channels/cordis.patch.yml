- insert:
    - id: dsh-channels
      name: '@dsh-tack/channels'
    - id: dsh-channels-projects
      name: '@dsh-tack/channels/project-groups'
