# Names that clash or are reserved, and text that would end a comment or a string.
name: odd-jobs
version: 1.0.0
language:
  go: {importBasePath: example.com/oddjobs/sdk/go/oddjobs}
types:
  odd-jobs:index:Test:
    type: string
    enum: [{value: "<"}, {value: "<="}, {value: ""}, {value: a-b}, {value: a.b}, {value: 2x}, {name: Quoted, value: "say \"hi\"\\"}]
  odd-jobs:index:Part:
    type: object
    properties:
      rowCount: {type: integer}
      row_count: {type: integer}
      elementType: {type: string}
      content-type: {type: string, default: "a\\b\n\"c\""}
resources:
  odd-jobs:index:Lamp:
    description: "Ends */ a comment, \"\"\" a docstring, and C:\\new\\\N\u2028@internal \""
    inputProperties: &lamp
      getProvider: {type: string}
      constructor: {type: string}
      opts: {type: string}
      lambda: {type: string, deprecationMessage: "Moved to \"C:\\temp\".\nSorry."}
      test: {$ref: "#/types/odd-jobs:index:Test"}
      part: {$ref: "#/types/odd-jobs:index:Part"}
    properties: *lamp
  odd-jobs:index:LampArgs: {}
  odd-jobs:import:Load_test: {}
functions:
  odd-jobs:index:delete:
    inputs: {properties: {class: {type: string}}}
    outputs: {properties: {from: {type: string}}}
