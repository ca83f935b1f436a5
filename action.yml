name: sdkgen
description: Check that the committed SDKs match a Pulumi schema, and report what a pull request changes in them.
branding:
  icon: package
  color: purple

inputs:
  schema:
    description: The schema file, from the root of the repository. By default, the one that sdkgen.yaml names.
    default: ""
  out:
    description: The folder that holds the SDK of each language. By default, that of sdkgen.yaml, or else sdk.
    default: ""
  language:
    description: The languages to check and compare, with commas. By default, those of sdkgen.yaml, or else all.
    default: ""
  schema-dir:
    description: The folder of the packages that the schema refers to.
    default: ""
  check:
    description: Whether to fail if the committed SDKs are out of date.
    default: "true"
  sdk-args:
    description: More arguments for gen sdk, one a line, such as --overlays=overlays.
    default: ""
  compare:
    description: Whether to report what the schema changes.
    default: "true"
  base:
    description: The branch, tag or commit to compare with, or latest for the newest release. By default, what the event changes.
    default: ""
  fail-on:
    description: What fails the step, with commas, out of breaking, risky, bump and unexplained. By default nothing does.
    default: ""
  diff-args:
    description: More arguments for gen diff, one a line, such as --config=accepted.yaml.
    default: ""
  comment:
    description: Whether to keep the report in a comment on the pull request.
    default: "true"
  archive:
    description: The path or URL of a release archive of gen, to use in place of building it.
    default: ""
  archive-sha256:
    description: The checksum of that archive. One from a URL must have it.
    default: ""
  token:
    description: The token to comment with.
    default: ${{ github.token }}

outputs:
  drift:
    description: Whether the SDKs are out of date, true or false. Empty if they were not checked.
    value: ${{ steps.report.outputs.drift }}
  bump:
    description: The version bump that the changes need, none, patch, minor or major. Empty if nothing was compared.
    value: ${{ steps.report.outputs.bump }}
  gen:
    description: The path of the gen binary, for later steps.
    value: ${{ steps.locate.outputs.gen }}

# Values reach the scripts only through the environment, so no input is ever read as shell code.
runs:
  using: composite
  steps:
    - id: locate
      shell: bash
      run: bash "$GITHUB_ACTION_PATH/action/build.sh" locate

    - id: unpack
      if: inputs.archive != ''
      shell: bash
      run: bash "$GITHUB_ACTION_PATH/action/build.sh" unpack
      env:
        GEN: ${{ steps.locate.outputs.gen }}
        INPUT_ARCHIVE: ${{ inputs.archive }}
        INPUT_ARCHIVE_SHA256: ${{ inputs.archive-sha256 }}

    - id: restore
      if: inputs.archive == ''
      uses: actions/cache/restore@55cc8345863c7cc4c66a329aec7e433d2d1c52a9 # v6.1.0
      with:
        key: ${{ steps.locate.outputs.key }}
        path: ${{ steps.locate.outputs.gen }}

    # A job's own Go is left on PATH. It downloads the version that gen needs.
    - if: inputs.archive == '' && steps.restore.outputs.cache-hit != 'true' && steps.locate.outputs.has-go != 'true'
      uses: actions/setup-go@b7ad1dad31e06c5925ef5d2fc7ad053ef454303e # v7.0.0
      with:
        go-version-file: ${{ github.action_path }}/go.mod
        cache: false

    - id: build
      if: inputs.archive == '' && steps.restore.outputs.cache-hit != 'true'
      shell: bash
      run: bash "$GITHUB_ACTION_PATH/action/build.sh" build
      env:
        GEN: ${{ steps.locate.outputs.gen }}

    # Saved at once, since a cache step of the usual kind saves nothing when the job fails.
    - if: inputs.archive == '' && steps.restore.outputs.cache-hit != 'true'
      uses: actions/cache/save@55cc8345863c7cc4c66a329aec7e433d2d1c52a9 # v6.1.0
      with:
        key: ${{ steps.locate.outputs.key }}
        path: ${{ steps.locate.outputs.gen }}

    - id: report
      shell: bash
      run: bash "$GITHUB_ACTION_PATH/action/report.sh"
      env:
        GEN: ${{ steps.locate.outputs.gen }}
        PULL_REQUEST: ${{ github.event.pull_request.number }}
        PULL_REQUEST_HEAD: ${{ github.event.pull_request.head.sha }}
        PULL_REQUEST_BASE: ${{ github.event.pull_request.base.ref }}
        MERGE_GROUP_BASE: ${{ github.event.merge_group.base_sha }}
        PUSH_BEFORE: ${{ github.event.before }}
        DEFAULT_BRANCH: ${{ github.event.repository.default_branch }}
        INPUT_SCHEMA: ${{ inputs.schema }}
        INPUT_OUT: ${{ inputs.out }}
        INPUT_LANGUAGE: ${{ inputs.language }}
        INPUT_SCHEMA_DIR: ${{ inputs.schema-dir }}
        INPUT_CHECK: ${{ inputs.check }}
        INPUT_SDK_ARGS: ${{ inputs.sdk-args }}
        INPUT_COMPARE: ${{ inputs.compare }}
        INPUT_BASE: ${{ inputs.base }}
        INPUT_FAIL_ON: ${{ inputs.fail-on }}
        INPUT_DIFF_ARGS: ${{ inputs.diff-args }}
        INPUT_COMMENT: ${{ inputs.comment }}
        INPUT_TOKEN: ${{ inputs.token }}
