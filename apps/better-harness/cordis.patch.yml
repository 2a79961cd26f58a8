- insert:
    - id: better-harness
      name: '@dsh-tack/better-harness'
