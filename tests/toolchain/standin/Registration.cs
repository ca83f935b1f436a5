namespace Pulumi;

/// <summary>The request that a resource's constructor makes: to recall it by its URN, to read it by its ID, or to register it.</summary>
internal sealed record Registration(Resource Resource, ResourceArgs Args, bool Remote, RegisterPackageRequest? Package)
{
    private readonly Deployment deployment = Deployment.Current;
    private readonly Encoder encoder = new();

    private ResourceOptions Options => Resource.Options;

    /// <summary>Returns the resource's state, with its URN and its ID in it.</summary>
    public async Task<Fields> Send()
    {
        if (Options.Urn != null)
        {
            return await Recall(Options.Urn);
        }
        deployment.Resources.Enqueue(Resource);
        // Pulumi's SDKs give a new resource the ID "".
        var id = (await Options.Id.ToOutput().Result).Value;
        return string.IsNullOrEmpty(id) ? await Register() : await Read(id);
    }

    private async Task<Fields> Recall(string urn)
    {
        var reply = await deployment.Monitor.Send("Invoke", new() { ["tok"] = Wire.GetResource, ["args"] = new Fields { ["urn"] = urn } });
        return State((Fields)reply["return"]!, "state");
    }

    private async Task<Fields> Read(string id)
    {
        var request = await Request("properties");
        request["id"] = Resource is CustomResource ? id : throw new InvalidOperationException("only a custom resource has an ID");
        var reply = await deployment.Monitor.Send("ReadResource", request);
        reply["id"] = id;
        return State(reply, "properties");
    }

    private async Task<Fields> Register()
    {
        var request = await Request("object");
        request["custom"] = Resource is CustomResource;
        request["remote"] = Remote;
        request["protect"] = Options.Protect;
        // A read has none of these three, and a component only the first.
        request["pluginDownloadURL"] = Options.PluginDownloadURL;
        request["replaceOnChanges"] = (Options as CustomResourceOptions)?.ReplaceOnChanges;
        request["additionalSecretOutputs"] = (Options as CustomResourceOptions)?.AdditionalSecretOutputs;
        request["aliases"] = await Task.WhenAll(Options.Aliases.Select(Spec));
        request["providers"] = await Providers();
        request["propertyDependencies"] = await encoder.DependenciesByName();
        return State(await deployment.Monitor.Send("RegisterResource", request), "object");
    }

    private async Task<Fields> Request(string inputsField) => new()
    {
        ["type"] = Resource.GetResourceType(),
        ["name"] = Resource.GetResourceName(),
        [inputsField] = await encoder.Object(Args.Arguments().Where(input => input.Name is not ("id" or "urn"))),
        ["dependencies"] = await Task.WhenAll(encoder.Marks.Sources.Select(Encoder.Urn)),
        ["parent"] = Options.Parent == null ? null : await Encoder.Urn(Options.Parent),
        ["provider"] = await Encoder.Provider(Resource.OwnProvider),
        ["version"] = Options.Version,
        ["packageRef"] = await deployment.PackageRef(Package),
    };

    private async Task<Fields> Providers()
    {
        var byPackage = new Fields();
        foreach (var provider in (Options as ComponentResourceOptions)?.Providers ?? new())
        {
            byPackage[provider.GetResourceType()[ProviderResource.TokenPrefix.Length..]] = await Encoder.Provider(provider);
        }
        return byPackage;
    }

    private static async Task<Fields> Spec(Input<Alias> input)
    {
        var alias = (await input.Flat.Result).Value;
        return new() { ["spec"] = await new Encoder().Value(new Fields { ["name"] = alias.Name, ["type"] = alias.Type, ["project"] = alias.Project }) };
    }

    private Fields State(Fields reply, string stateField)
    {
        var state = new Fields(reply.GetValueOrDefault(stateField) as Fields ?? new()) { ["urn"] = reply["urn"] };
        if (Resource is CustomResource)
        {
            state["id"] = reply.GetValueOrDefault("id") ?? Wire.Unknown;
        }
        return state;
    }
}
