name: sdkgen
description: Check that the committed SDKs match a Pulumi schema, and report what a pull request changes in them.
branding:
  icon: package
  color: purple

inputs:
  schema:
    description: The schema file, from the root of the repository.
    required: true
  out:
    description: The folder that holds the SDK of each language.
    default: sdk
  language:
    description: The languages to check and compare, with commas.
    default: all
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
    description: The branch, tag or commit to compare with. By default, where the pull request leaves its base branch.
    default: ""
  fail-on:
    description: The severity of change that fails the step, breaking or risky. By default none does.
    default: ""
  diff-args:
    description: More arguments for gen diff, one a line, such as --config=accepted.yaml.
    default: ""
  comment:
    description: Whether to keep the report in a comment on the pull request.
    default: "true"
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

    - id: restore
      uses: actions/cache/restore@v4
      with:
        key: ${{ steps.locate.outputs.key }}
        path: ${{ steps.locate.outputs.gen }}

    # A job's own Go is left on PATH. It downloads the version that gen needs.
    - if: steps.restore.outputs.cache-hit != 'true' && steps.locate.outputs.has-go != 'true'
      uses: actions/setup-go@v6
      with:
        go-version-file: ${{ github.action_path }}/go.mod
        cache: false

    - id: build
      if: steps.restore.outputs.cache-hit != 'true'
      shell: bash
      run: bash "$GITHUB_ACTION_PATH/action/build.sh" build
      env:
        GEN: ${{ steps.locate.outputs.gen }}

    # Saved at once, since a cache step of the usual kind saves nothing when the job fails.
    - if: steps.restore.outputs.cache-hit != 'true'
      uses: actions/cache/save@v4
      with:
        key: ${{ steps.locate.outputs.key }}
        path: ${{ steps.locate.outputs.gen }}

    - id: report
      shell: bash
      run: bash "$GITHUB_ACTION_PATH/action/report.sh"
      env:
        GEN: ${{ steps.locate.outputs.gen }}
        PULL_REQUEST: ${{ github.event.pull_request.number }}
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
