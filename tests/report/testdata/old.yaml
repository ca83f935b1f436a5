name: depot
version: 1.0.0
resources:
  depot:index:Crate:
    inputProperties:
      size: { type: integer }
      label: { type: string, default: none }
    properties:
      weight: { type: number }
    required: [weight]
  depot:index:Shelf:
    description: Holds crates.
