name: depot
version: 2.0.0
language:
  go:
    importBasePath: example.com/depot/sdk/go/depot
types:
  depot:index:Tier:
    type: string
    enum:
      - {name: Free, value: free}
      - {name: Pro, value: pro}
      - {name: Team, value: team, description: Billed by the seat.}
resources:
  depot:index:Bucket:
    inputProperties:
      tier: {$ref: "#/types/depot:index:Tier"}
