## Why a world on this computer cannot be opened, restored or hosted. $path is a file or a folder.

refused-world-name = "{ $name }" cannot name a world. Use up to 64 letters, digits, spaces, - or _.
refused-world-name-reserved = "{ $name }" cannot name a world, because that folder name has another use. Choose a different one.
refused-world-missing = There is no world at { $path }.
refused-world-already-open = The world at { $path } is already open in another window or server. Close that first, or join it.
refused-save-newer = The world at { $path } was saved by a newer Slimeforge. Update the game to play it.
# $backup is "yes" if the world has a good backup. A button then offers to restore it.
refused-save-damaged = The save in { $path } is damaged. Its files have been kept. { $backup ->
        [yes] Its newest good backup can take its place.
       *[no] It has no good backup, so choose another world name to start again.
    }
refused-save-replaced = This save was replaced by hand, and changes to the one before still lay beside it. They have been kept in { $path }. Open the world again to play the copy.
# $backup is as for a damaged save.
refused-save-removed = The save in { $path } was deleted, moved or replaced while its world ran. { $backup ->
        [yes] Its newest good backup can take its place.
       *[no] It has no good backup, so choose another world name to start again.
    }
refused-backup-unusable = No good backup was found at { $path }.
# $cause is the system's own message, which is not translated.
refused-disk-failed = Cannot use { $path } ({ $cause }). Check that the folder is writable and the disk has room.
# $address is a host and a port, such as 0.0.0.0:5555.
refused-mods-do-not-fit = These mods do not fit this world: { $problem }. Turn a mod off, or start a new world.
refused-address-in-use = { $address } is already in use. Stop the other server or choose another port.
refused-address-unusable = Cannot listen on { $address } ({ $cause }).
