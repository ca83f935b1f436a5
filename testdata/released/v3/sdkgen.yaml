formatVersion: 1
schema: schema.yaml
