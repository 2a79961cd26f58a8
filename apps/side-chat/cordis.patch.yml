- insert:
    - id: side-chat
      name: '@dsh-tack/side-chat'
