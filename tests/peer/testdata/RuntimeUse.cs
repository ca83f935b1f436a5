// Prints each type and member of Pulumi's runtime that some assemblies refer to.

using System;
using System.Collections.Generic;
using System.Collections.Immutable;
using System.IO;
using System.Linq;
using System.Reflection.Metadata;
using System.Reflection.PortableExecutable;

foreach (var line in args.SelectMany(Used).Distinct().Order(StringComparer.Ordinal))
{
    Console.WriteLine(line);
}

static IEnumerable<string> Used(string assembly)
{
    using var file = new PEReader(File.OpenRead(assembly));
    var (reader, names) = (file.GetMetadataReader(), new Names());
    foreach (var type in reader.TypeReferences.Where(type => IsRuntimes(reader, type)))
    {
        yield return names.GetTypeFromReference(reader, type, 0);
    }
    foreach (var member in reader.MemberReferences.Select(reader.GetMemberReference))
    {
        if (Definition(reader, member.Parent) is { Kind: HandleKind.TypeReference } owner && IsRuntimes(reader, owner))
        {
            var parameters = member.GetKind() == MemberReferenceKind.Method ? $"({string.Join(", ", member.DecodeMethodSignature(names, null).ParameterTypes)})" : "";
            var arity = member.GetKind() == MemberReferenceKind.Method ? member.DecodeMethodSignature(names, null).GenericParameterCount : 0;
            yield return $"{names.GetTypeFromReference(reader, (TypeReferenceHandle)owner, 0)}.{reader.GetString(member.Name)}{(arity > 0 ? $"`{arity}" : "")}{parameters}";
        }
    }
}

static bool IsRuntimes(MetadataReader reader, EntityHandle scope) => scope.Kind switch
{
    HandleKind.TypeReference => IsRuntimes(reader, reader.GetTypeReference((TypeReferenceHandle)scope).ResolutionScope),
    HandleKind.AssemblyReference => reader.GetString(reader.GetAssemblyReference((AssemblyReferenceHandle)scope).Name) == "Pulumi",
    _ => false,
};

// Returns Input<T> for Input<string>, and any other type as it is.
static EntityHandle Definition(MetadataReader reader, EntityHandle type)
{
    if (type.Kind != HandleKind.TypeSpecification)
    {
        return type;
    }
    var signature = reader.GetBlobReader(reader.GetTypeSpecification((TypeSpecificationHandle)type).Signature);
    return signature.ReadSignatureTypeCode() == SignatureTypeCode.GenericTypeInstance && signature.ReadSignatureTypeCode() == SignatureTypeCode.TypeHandle
        ? signature.ReadTypeHandle()
        : type;
}

// Spells the types in a signature without their namespaces. T0 is the first type parameter of the class, and M0 that of the method.
class Names : ISignatureTypeProvider<string, object?>
{
    public string GetTypeFromReference(MetadataReader reader, TypeReferenceHandle handle, byte kind) => reader.GetString(reader.GetTypeReference(handle).Name);
    public string GetPrimitiveType(PrimitiveTypeCode code) => code.ToString();
    public string GetGenericInstantiation(string type, ImmutableArray<string> arguments) => $"{type.Split('`')[0]}<{string.Join(", ", arguments)}>";
    public string GetGenericTypeParameter(object? context, int index) => $"T{index}";
    public string GetGenericMethodParameter(object? context, int index) => $"M{index}";
    public string GetSZArrayType(string item) => item + "[]";
    public string GetByReferenceType(string type) => "ref " + type;
    public string GetModifiedType(string modifier, string type, bool isRequired) => type;

    // The runtime's API has none of these.
    public string GetTypeFromDefinition(MetadataReader reader, TypeDefinitionHandle handle, byte kind) => throw new NotSupportedException();
    public string GetTypeFromSpecification(MetadataReader reader, object? context, TypeSpecificationHandle handle, byte kind) => throw new NotSupportedException();
    public string GetArrayType(string item, ArrayShape shape) => throw new NotSupportedException();
    public string GetPointerType(string type) => throw new NotSupportedException();
    public string GetPinnedType(string type) => throw new NotSupportedException();
    public string GetFunctionPointerType(MethodSignature<string> signature) => throw new NotSupportedException();
}
