### Reloading mods, and fetching a server's.

reload-title = Mods reloaded
reload-warnings =
    { $count ->
        [0] With no problems
        [one] With { $count } warning
       *[other] With { $count } warnings
    }
download-too-much = That server's list of mods is faulty, or over the limit of { $mods } mods and { $mebibytes } MiB.
download-damaged = That server's mods cannot be used: one was damaged on the way.
download-not-mods = That server's mods cannot be used: one is not a mod at all.
# $problem is in English, and names a file.
download-wrong = That server's mods cannot be used: { $problem }
