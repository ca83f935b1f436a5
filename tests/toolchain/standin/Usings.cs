global using System;
global using System.Collections;
global using System.Collections.Generic;
global using System.Collections.Immutable;
global using System.Linq;
global using System.Reflection;
global using System.Text.Json;
global using System.Threading.Tasks;
global using Pulumi.Serialization;
// A message or an object as it is on the wire. Its values are null, bool, double, string, List<object?> and Fields.
global using Fields = System.Collections.Generic.Dictionary<string, object?>;
