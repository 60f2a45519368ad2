## The dialog that says why a session did not start or did not last: its titles, and its main button.

session-title-not-started = Could not start
session-title-not-joined = Could not join
session-title-lost = Connection lost
session-title-question = Is this the right world?
session-try-again = Try again
session-title-missing-mods = Mods are missing
session-open-anyway = Open anyway
session-missing-mods =
    This world has been played with mods that are missing now: { $more ->
        [0] { $names }.
       *[other] { $names } and { $more } more.
    } Their progress waits for their return, but an upgrade that they made dearer may be completed for good. A backup is made before the first time without them.
# $problem is in English.
session-broken-mods = This world's mods cannot be loaded: { $problem }. The Mods screen says more, and can turn a mod off.
session-reconnect = Reconnect
session-restore = Restore the backup
session-join-anyway = Join anyway
session-send-old-key = Send the old key

## Its messages. $address is a host and a port, $name is a slime's, and $cause is the system's own, untranslated words.

session-bad-line = That is neither an address such as 192.168.1.20:5555, nor a whole invitation or key line.
session-unanswered = No server answered at { $address } ({ $cause }). Check the address, and that it is running.
session-link-lost = The server has stopped answering.
session-shut-down = The server has shut down.
session-not-that-world = What answers at { $address } is not the world that this line is for, so nothing was sent to it. Ask its host for the right address.
session-another-world = Another world now answers at { $address }. Its host may have started a new one, or someone may be posing as the old one. No key has been sent, and the old world's key will not be.
session-unencrypted = The world at { $address } was encrypted last time, and now answers without encryption. Someone may be posing as it. No key has been sent. If you go on, anyone on the way can read what you send.
session-old-key = This world already has a { $name }. An earlier version kept a key for { $address } that might open it, but it may belong to another world. Send it only if you trust this host.
session-no-account = That server has no account called { $name }.
session-wrong-password = That is not { $name }'s password.
session-wrong-key-line = That key line no longer opens { $name }.
session-name-taken = Someone else is called { $name } on that server. Choose another name, or paste that slime's key line.
# $rule is the line name-rule.
session-name-refused = That server refused the name { $name }. { $rule }
session-already-online = { $name } is already playing there. Choose another name, or wait a moment.
session-wrong-version = That server speaks another version of the protocol.
session-banned = You are banned from that server.
session-file-unreadable = A file of yours cannot be read ({ $cause }). Mend it or move it away.
session-file-unwritable = Cannot write to { $path } ({ $cause }).

name-rule = A name has 3 to 20 characters: the letters A to Z without accents, digits or _.

## A notice on joining a server of the first release.

session-older-server = An older Slimeforge server
session-older-server-lacks = It has no encryption or invitations, and its refusals are in English.

## Why a server makes no new account.

refused-bad-name = { name-rule }
refused-bad-password = A password has 6 to 50 characters.
refused-name-taken = Someone is already called { $name }.
refused-private = That world is private. Ask its host for an invitation.
refused-invitation-expired = That invitation is no longer good. Ask for a new one.
refused-too-many-accounts = Too many new slimes have come from your address today. Try again tomorrow.
refused-world-full = That world can take no more slimes.

## What a host has done to the player.

refused-banned = This account has been banned.
refused-kicked = The host has sent you out.
refused-muted = The host has muted you.
refused-renamed = The host has renamed you to { $name }.
refused-deleted = The host has deleted this slime.
refused-password-changed = This slime's password has been changed.
refused-account-unreadable = The save of { $name } cannot be read. The host can restore a backup.
refused-replaced = This slime has joined from somewhere else.

## Why a host cannot do something.

refused-not-host = Only the host can do that.
refused-host-itself = That would send you out, and close the world.
refused-no-such-player = This world has no player called "{ $name }".
refused-not-online = { $name } is not online.
refused-not-allowed = "{ $name }" is not among the allowed names.
refused-has-account = { $name } has an account by now, which only a ban keeps out.
refused-too-many-allowed = No more than { $limit } names can be allowed at a time.
refused-bad-announcement = An announcement has 1 to { $limit } characters.
refused-server-not-started = The world's server stopped as it started.

## When the window cannot go on. $cause is in English, from the system.

fault-no-graphics = The graphics could not be started ({ $cause }); install or update your graphics driver. The game needs Vulkan, Metal, DirectX 12 or OpenGL 3.3.
fault-lost-graphics = The graphics card stopped drawing ({ $cause }), so the game has closed. Start it again to go on; if this keeps happening, update your graphics driver.
fault-crash = The game ran into a bug and has closed. Start it again to go on. What went wrong is noted in { $log }.
fault-saved = Your progress is saved.
