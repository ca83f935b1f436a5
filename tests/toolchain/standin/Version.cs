// It is above that of any release, so that what was compiled against the real runtime can load this one.
[assembly: AssemblyVersion("99.0")]
