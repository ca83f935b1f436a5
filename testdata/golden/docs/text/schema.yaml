# Text that looks like markup, and names that do not do as paths or anchors.
name: text
displayName: Text <b>& more
description: "<script>alert(1)</script>"
homepage: "javascript:alert(1)"
language:
  go: {importBasePath: example.com/text/sdk/go/text}
resources:
  text:index:Index:
    description: |
      # A first heading

      Replace <job_id> and <owner:name>; a_b_c, 2 * 3 * 4, $5 or $6, ~one~, \*stars\*, &lt;b&gt;, a|b.
      Templates: {{ page.title }}, {% raw %}, {# note #}, `${{ secrets.KEY }}` and {: .class}.

      <img src=x onerror=alert(1)>

      [script](javascript:alert(1)), [mixed](JaVa&#115;cript:alert(1)), [data](data:text/html,x), <javascript:alert(1)>,
      [elsewhere](//example.com/a), [relative](../other.md), [fragment](#nested--block), [heading](#inputs), [defined][site],
      [guide](/docs/concepts/), ![logo](https://example.com/logo.png) and https://example.com/a_(b)?c=1&d="2".

      ## Inputs

      | Pattern | Meaning |
      | --- | --: |
      | `a\|b` | either \| or |

      1. First

         ```sh
         echo "*one*" <two>
         ```
      2. Second
         - nested

      ```yaml
      run: ${{ matrix.os }} </pre>
      ```

      ````
      ``` inside
      ````

      1\. No list

      [site]: https://example.com/site
    inputProperties:
      "<b>": {type: string, default: "`</code>|", description: "- a list\n\n## A heading"}
      b: {type: string, description: "!!! note"}
      B: {type: string}
  text:con:Aux: {}
  text:index:Readme: {}
  text:assets:Tap: {}
