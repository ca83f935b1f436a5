version: "2"
linters:
  default: standard
  enable:
    - depguard
    - errorlint
    - funlen
    - gocognit
    - gocritic
    - misspell
    - modernize
    - nilerr
    - revive
    - unconvert
    - unparam
  settings:
    depguard:
      rules:
        # Imports between the top folders point one way: cmd, app, gen, schema, internal.
        internal:
          files: ["${base-path}/internal/**", "!$test"]
          deny:
            - pkg: github.com/sdkgen/sdkgen/schema
            - pkg: github.com/sdkgen/sdkgen/gen
            - pkg: github.com/sdkgen/sdkgen/app
        schema:
          files: ["${base-path}/schema/**", "!$test"]
          deny:
            - pkg: github.com/sdkgen/sdkgen/gen
            - pkg: github.com/sdkgen/sdkgen/app
        gen:
          files: ["${base-path}/gen/**", "!$test"]
          deny:
            - pkg: github.com/sdkgen/sdkgen/app
    funlen:
      lines: 50
      statements: 35
    gocritic:
      enabled-checks: [initClause]
    gocognit:
      min-complexity: 25
  exclusions:
    presets:
      - std-error-handling
    rules:
      # A table of cases is long without being hard to read.
      - path: _test\.go
        linters: [funlen]
formatters:
  enable:
    - gofmt
    - golines
  settings:
    golines:
      max-len: 120
      tab-len: 4
      reformat-tags: false
      chain-split-dots: false
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
