# What pulumi-resource-post serves.
name: post
version: 1.4.0
meta: {supportPack: true}
language:
  python: {pyproject: {enabled: true}}
  go: {importBasePath: example.com/post/sdk/go/post}
config:
  variables:
    office: {type: string}
types:
  post:index:Service:
    type: string
    enum: [{name: Standard, value: 2nd-class}, {name: Express, value: 1st-class}]
  post:index:Postmark:
    type: object
    properties:
      officeName: {type: string}
      paidFor: &service {$ref: "#/types/post:index:Service"}
    required: [officeName, paidFor]
resources:
  post:index:Letter:
    inputProperties:
      recipientName: {type: string}
      service: *service
      message: {type: string, secret: true}
      weightGrams: {type: integer, default: 20}
    requiredInputs: [recipientName, service]
    properties:
      recipientName: {type: string, replaceOnChanges: true}
      postmark: {$ref: "#/types/post:index:Postmark"}
      pickupCode: {type: string, secret: true}
    required: [recipientName, postmark, pickupCode]
  post:bulk:Mailshot:
    isComponent: true
    inputProperties:
      recipientNames: {type: array, items: {type: string}, plain: true}
      service: *service
    requiredInputs: [recipientNames, service]
    properties:
      letterCount: {type: integer}
      lastLetter: {$ref: "#/resources/post:index:Letter"}
    required: [letterCount, lastLetter]
    methods:
      estimate: post:bulk:Mailshot/estimate
functions:
  post:index:getRate:
    inputs:
      properties:
        service: *service
      required: [service]
    outputs:
      properties:
        pencePerLetter: {type: integer}
      required: [pencePerLetter]
  post:bulk:Mailshot/estimate:
    inputs:
      properties:
        __self__: {$ref: "#/resources/post:bulk:Mailshot"}
        pencePerLetter: {type: integer}
      required: [__self__, pencePerLetter]
    outputs:
      properties:
        totalPence: {type: integer}
      required: [totalPence]
