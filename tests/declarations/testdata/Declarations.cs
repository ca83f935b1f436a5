// Prints "NAME: SIGNATURE" for each public declaration of the SDK in a folder. The compiler says which type a name means, and
// those of the SDK are spelled from its root namespace. After the folder come the assemblies of the framework and the runtime.

using System;
using System.IO;
using System.Linq;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.CSharp.Syntax;

var root = Path.GetFileNameWithoutExtension(Directory.GetFiles(args[0], "*.csproj").Single()) + ".";
var trees = Directory.GetFiles(args[0], "*.cs", SearchOption.AllDirectories).Select(path => CSharpSyntaxTree.ParseText(File.ReadAllText(path))).ToList();
var compilation = CSharpCompilation.Create(null, trees, args[1..].Select(path => MetadataReference.CreateFromFile(path)));
foreach (var tree in trees)
{
    var model = compilation.GetSemanticModel(tree);
    foreach (var node in tree.GetRoot().DescendantNodes(node => node is CompilationUnitSyntax or MemberDeclarationSyntax).OfType<MemberDeclarationSyntax>())
    {
        var symbol = model.GetDeclaredSymbol(node is FieldDeclarationSyntax field ? field.Declaration.Variables.Single() : (SyntaxNode)node)!;
        if (IsPublic(symbol) && Signature(node, symbol) is { } signature)
        {
            Console.WriteLine($"{(symbol is ITypeSymbol type ? Spell(type) : $"{Spell(symbol.ContainingType)}.{Name(symbol)}")}: {signature}");
        }
    }
}

// Namespaces and operators have none.
string? Signature(MemberDeclarationSyntax node, ISymbol symbol) => (node, symbol) switch
{
    (EnumMemberDeclarationSyntax member, _) => $"{symbol.Name} = {member.EqualsValue!.Value}",
    (PropertyDeclarationSyntax { Initializer.Value: BaseObjectCreationExpressionSyntax value }, { ContainingType.IsValueType: true }) =>
        $"{symbol.Name} = {value.ArgumentList!.Arguments}",
    (FieldDeclarationSyntax constant, IFieldSymbol { IsConst: true }) => constant.Declaration.Variables.ToString(),
    (EnumDeclarationSyntax, _) => $"enum {symbol.Name}",
    (TypeDeclarationSyntax declaration, INamedTypeSymbol type) =>
        $"{Keywords(node)}{declaration.Keyword} {type.Name}{(declaration.BaseList == null ? "" : " : " + Spell(type.Interfaces.FirstOrDefault() ?? type.BaseType!))}",
    (ConstructorDeclarationSyntax, IMethodSymbol constructor) => Name(symbol) + Parameters(constructor),
    (MethodDeclarationSyntax, IMethodSymbol method) =>
        $"{Keywords(node)}{Spell(method.ReturnType)} {(method.ContainingType.IsStatic ? method.ContainingType.Name + "." : "")}{method.Name}{Parameters(method)}",
    (_, IPropertySymbol property) => $"{Keywords(node)}{Spell(property.Type)} {property.Name}",
    (_, IFieldSymbol field) => $"{Keywords(node)}{Spell(field.Type)} {field.Name}",
    _ => null,
};

string Parameters(IMethodSymbol method) => "(" + string.Join(", ", method.Parameters.Select(parameter =>
{
    var syntax = (ParameterSyntax)parameter.DeclaringSyntaxReferences.Single().GetSyntax();
    return $"{Spell(parameter.Type)} {syntax.Identifier}{(syntax.Default == null ? "" : " " + syntax.Default)}";
})) + ")";

string Spell(ITypeSymbol symbol)
{
    var type = (INamedTypeSymbol)symbol;
    if (type.OriginalDefinition.SpecialType == SpecialType.System_Nullable_T)
    {
        return Spell(type.TypeArguments[0]) + "?";
    }
    var whole = type.WithNullableAnnotation(NullableAnnotation.None).ToDisplayString().Replace("@", "");
    var name = type switch
    {
        { IsGenericType: true } => $"{type.Name}<{string.Join(", ", type.TypeArguments.Select(Spell))}>",
        { DeclaringSyntaxReferences.IsEmpty: false } => whole.StartsWith(root) ? whole[root.Length..] : "." + whole,
        // A keyword, or a type of another SDK, which the compiler is not given.
        { SpecialType: not SpecialType.None } or IErrorTypeSymbol => whole,
        // The runtime's own resources are listed as those of any other package.
        { BaseType.Name: "CustomResource", Name: not "ProviderResource" } => whole,
        _ => type.Name,
    };
    return type.NullableAnnotation == NullableAnnotation.Annotated ? name + "?" : name;
}

static string Name(ISymbol symbol) => symbol is IMethodSymbol { MethodKind: MethodKind.Constructor } ? symbol.ContainingType.Name : symbol.Name;

static bool IsPublic(ISymbol? symbol) => symbol == null || symbol.DeclaredAccessibility == Accessibility.Public && IsPublic(symbol.ContainingType);

// The others mean nothing to a caller.
static string Keywords(MemberDeclarationSyntax node) =>
    string.Concat(node.Modifiers.Where(modifier => modifier.Text is not ("public" or "new" or "async")).Select(modifier => modifier.Text + " "));
