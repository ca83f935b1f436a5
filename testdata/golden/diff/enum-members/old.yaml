name: depot
version: 1.0.0
language:
  go:
    importBasePath: example.com/depot/sdk/go/depot
types:
  depot:index:Tier:
    type: string
    enum:
      - {name: Free, value: free}
      - {name: Trial, value: trial, description: Free for a month.}
      - {name: Pro, value: pro}
resources:
  depot:index:Bucket:
    inputProperties:
      tier: {$ref: "#/types/depot:index:Tier"}
