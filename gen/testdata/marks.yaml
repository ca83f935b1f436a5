# Each name is a word that nothing else in an SDK contains, so a test can tell which elements a line is about.
name: zoo
version: 1.2.0
config:
  variables:
    badger: {type: string, description: The badger., default: x, defaultInfo: {environment: [BADGER]}}
    beaver: {type: integer, secret: true}
provider:
  inputProperties:
    bison: {type: string, description: The bison., secret: true}
    camel: {$ref: "#/types/zoo:index:Falcon"}
  properties:
    cobra: {type: string}
types:
  zoo:index:Falcon:
    type: object
    description: A falcon.
    required: [ferret]
    properties:
      ferret: {type: string, description: The ferret.}
      gecko: {type: integer, default: 3, deprecationMessage: No gecko.}
      gibbon: {type: string, secret: true}
      heron: {$ref: "#/types/zoo:index:Iguana"}
  zoo:wing:Hyena:
    type: object
    properties:
      hippo: {type: array, items: {$ref: "#/types/zoo:index:Falcon"}}
  zoo:index:Iguana:
    type: string
    description: An iguana.
    enum:
      - {value: jackal, description: The jackal.}
      - {value: jaguar, deprecationMessage: No jaguar.}
resources:
  zoo:index:Koala:
    description: A koala.
    requiredInputs: [lemur, llama]
    inputProperties:
      lemur: {type: string, description: The lemur., willReplaceOnChanges: true}
      llama: {type: string, const: c}
      lynx: {type: boolean, default: true, deprecationMessage: No lynx.}
      macaw: {$ref: "#/types/zoo:index:Falcon"}
      marmot: {type: string, secret: true}
      moose: {type: string, plain: true}
    required: [newt]
    properties:
      newt: {type: string, description: The newt., secret: true}
      ocelot: {$ref: "#/types/zoo:index:Falcon", replaceOnChanges: true}
      otter: {oneOf: [{type: string}, {$ref: "#/types/zoo:wing:Hyena"}]}
    stateInputs:
      properties:
        panda: {type: string, description: The panda., secret: true}
  zoo:wing:Parrot:
    isComponent: true
    inputProperties:
      pelican: {type: object, additionalProperties: {$ref: "#/types/zoo:wing:Hyena"}}
      penguin: {$ref: "#/resources/zoo:index:Koala"}
    methods: {quail: "zoo:wing:Parrot/quail"}
functions:
  zoo:wing:Parrot/quail:
    description: A quail.
    inputs:
      required: [__self__]
      properties:
        __self__: {$ref: "#/resources/zoo:wing:Parrot"}
        rabbit: {type: string, description: The rabbit.}
    outputs:
      properties:
        raccoon: {type: string, description: The raccoon.}
  zoo:index:getSalmon:
    description: A salmon.
    inputs:
      required: [shrew]
      properties:
        shrew: {type: string, description: The shrew., secret: true}
        sloth: {$ref: "#/types/zoo:index:Falcon"}
    outputs:
      required: [tapir]
      properties:
        tapir: {type: string, description: The tapir.}
        toucan: {$ref: "#/types/zoo:wing:Hyena"}
  zoo:wing:turtle:
    multiArgumentInputs: [viper, walrus]
    inputs:
      required: [viper]
      properties:
        viper: {type: string, description: The viper.}
        walrus: {type: number}
    outputs: {type: string}
