# The new inputs of Crate share their hunks, and both resources have shifted parameters.
name: cold-depot
version: 1.1.0
resources:
  cold-depot:storage/v1:Crate:
    description: A wooden box.
    inputProperties:
      color: { type: string, description: The paint. }
      label: { type: string }
      size: { type: integer }
  cold-depot:index:Shelf:
    inputProperties:
      depth: { type: integer }
      width: { type: integer }
