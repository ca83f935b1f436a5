# Go generics beside the classic types.
name: clock
version: 1.0.0
language:
  go: {importBasePath: example.com/clock/sdk/go/clock, generics: side-by-side}
types:
  clock:index:Chime:
    type: object
    properties:
      hour: {type: integer}
    required: [hour]
resources:
  clock:index:Alarm:
    inputProperties: &alarm
      chimes: {type: array, items: {$ref: "#/types/clock:index:Chime"}}
      label: {type: string}
    properties: *alarm
