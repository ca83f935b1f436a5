name: forge
resources:
  forge:index:Repository:
    description: |
      Holds code.

      ## Example Usage

      ### Basic

      ## Settings

      ```yaml
      kind: a-line-that-is-long-enough-to-reach-past-the-end-of-its-box-at-any-width-of-the-window-whatever-the-font-may-be
      ```

      <!--Start PulumiCodeChooser -->
      ```yaml
      type: forge:Repository
      ```
      <!--End PulumiCodeChooser -->

      ## Import

      ```
      $ pulumi import forge:index:Repository by-name main
      $ pulumi import forge:index:Repository by-id 7
      ```
    inputProperties:
      topic: {type: string}
  forge:index:TopicList: {}
  forge:index:OrganizationEnvironmentDeploymentPolicy:
    description: Set `requireReviewFromCodeOwnersBeforeDeployingToProduction` first.
    inputProperties:
      reviewers: {$ref: "#/types/forge:index:OrganizationEnvironmentDeploymentPolicyRequiredReviewers"}
  forge:jobs/v2beta1:Runner: {}
  forge:jobs/v3:Runner:
    inputProperties: {limits: {$ref: "#/types/forge:jobs%2Fv3:Limits"}}
functions:
  forge:index:getRepository: {outputs: {properties: {name: {type: string}}}}
types:
  forge:jobs/v3:Limits: {type: object, properties: {minutes: {type: integer}}}
  forge:index:OrganizationEnvironmentDeploymentPolicyRequiredReviewers:
    type: object
    properties: {count: {type: integer}}
