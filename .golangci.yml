version: "2"
linters:
  default: standard
  enable:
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
    funlen:
      lines: 50
      statements: 35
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
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
