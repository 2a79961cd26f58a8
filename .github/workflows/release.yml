name: Release

# Run it on main to release what is prepared, or on a release's tag to finish that release.
on: workflow_dispatch

permissions: {}

concurrency:
  group: release
  cancel-in-progress: false

jobs:
  # The build and the tests run here, with no secret and no right to write.
  stage:
    if: github.ref == 'refs/heads/main' || github.ref_type == 'tag'
    runs-on: ubuntu-latest
    timeout-minutes: 90
    permissions:
      contents: read
    outputs:
      artifact: ${{ steps.upload.outputs.artifact-id }}
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0
        with:
          node-version: 24
          package-manager-cache: false
      - run: npm run release -- stage
      # A plugin that is blocked fails the step above and is not staged. The others go on.
      - id: upload
        if: ${{ !cancelled() && hashFiles('dist/release/*/SHA256SUMS') != '' }}
        uses: actions/upload-artifact@bbbca2ddaa5d8feaa63e36b76fdaad77386f024f # v7.0.0
        with:
          name: release-${{ github.run_attempt }}
          path: dist/release

  publish:
    needs: stage
    if: ${{ !cancelled() && needs.stage.outputs.artifact != '' }}
    runs-on: ubuntu-latest
    timeout-minutes: 30
    environment: release
    permissions:
      contents: write # tags and releases
      id-token: write # npm's trusted publishing, and both signatures
      attestations: write
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0
        with:
          node-version: 24
          package-manager-cache: false
      - name: Install, before the tokens are in the environment
        run: npm run release -- help
      - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          artifact-ids: ${{ needs.stage.outputs.artifact }}
          path: dist/release
      - uses: actions/attest@1e69f48acb82d1966a394da916b4c1698aa569d6 # v4.2.2
        with:
          subject-path: dist/release/*/*.tgz
      - name: Publish
        run: |
          gh auth setup-git
          npm run release -- publish --provenance \
            --registry "$REGISTRY" --github-api "$GITHUB_API_URL" --repository "$GITHUB_REPOSITORY"
        env:
          REGISTRY: ${{ vars.NPM_REGISTRY }}
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
          GITHUB_TOKEN: ${{ github.token }}
          GIT_COMMITTER_NAME: github-actions[bot]
          GIT_COMMITTER_EMAIL: 41898282+github-actions[bot]@users.noreply.github.com
