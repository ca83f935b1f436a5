name: depot
version: 1.0.0
language:
  go:
    importBasePath: example.com/depot/sdk/go/depot
resources:
  depot:index:Bucket:
    description: >-
      A bucket. It is pinned to a zone when
      <span pulumi-lang-nodejs="`zoneId`" pulumi-lang-go="`zoneId`" pulumi-lang-python="`zoneId`">`zoneId`</span>
      is set.
    inputProperties:
      zoneId:
        type: string
        description: The zone of the <span pulumi-lang-dotnet="Depot.Bucket">bucket</span>.
