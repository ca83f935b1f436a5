name: mill
version: 1.0.0
provider:
  inputProperties:
    motor: &motor {$ref: "#/types/mill:index:Motor"}
    login: &login {$ref: "#/types/mill:index:Login"}
    logins: {type: array, items: *login}
    extra: {$ref: "pulumi.json#/Any"}
    ratio: {type: number}
    edition: {type: integer, const: 2}
    locked: {type: boolean, secret: true}
    grade: {oneOf: [{type: string}, {$ref: "#/types/mill:index:Grade"}]}
types:
  mill:index:Grade: {type: string, enum: [{value: fine}, {value: coarse}]}
  mill:index:Motor:
    type: object
    properties:
      brandName: {type: string}
      maxSpeed: {type: integer, default: 900}
      torque: {type: number}
  mill:index:Login:
    type: object
    properties:
      kind: {type: string, const: login}
      userName: {type: string}
      password: {type: string, secret: true}
      motor: {$ref: "#/types/mill:index:Motor", secret: true}
  mill:index:Belt:
    type: object
    properties:
      beltWidth: {type: integer}
      drive: *motor
  mill:index:Chain:
    type: object
    properties:
      linkCount: {type: integer}
      drive: *login
  mill:index:Sieve:
    type: object
    properties:
      items: &texts {type: array, items: {type: string}}
      keys: *texts
      values: *texts
resources:
  mill:index:Stone:
    inputProperties:
      motor: *motor
      login: *login
      logins: {type: array, items: *login}
      link: {oneOf: [{$ref: "#/types/mill:index:Belt"}, {$ref: "#/types/mill:index:Chain"}]}
      count: {type: integer, default: 1, defaultInfo: {environment: [MILL_COUNT]}}
    properties:
      login: *login
      sieve: {$ref: "#/types/mill:index:Sieve"}
  mill:index:Sack:
    inputProperties:
      owner: {type: string, defaultInfo: {environment: [MILL_OWNER]}}
    requiredInputs: [owner]
