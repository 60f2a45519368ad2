### The title screen and the menus.

title-motto = A cosy town that slimes build together
title-version = Version { $version }
title-continue = Continue
title-new-world = New world
title-no-world = No world yet

## Half-width buttons on the title screen. At most 13 letters each.

title-host = Host
title-worlds = Worlds
title-sandbox = Sandbox
join-submit = Join
settings-title = Settings
mods-title = Mods

## Beginning a world, and choosing one.

form-name = Your slime's name
world-new-title = New World
world-name = The world's name
world-name-hint = Letters, digits and spaces
world-new-about = The game saves by itself. Friends can join this world whenever you invite them from the menu.
world-begin = Begin
world-unnamed = Name the world
world-taken = There is a world of that name
world-host-title = Host a World
world-host-about = The friends whom you invite can join while you play.
world-list-title = Your Worlds
world-list-about = Most recently played first.

## Joining.

join-title = Join a Friend
join-place = An invitation, or the server's address
join-place-hint = The line that your friend sent
# At most 9 letters.
join-paste = Paste
join-nothing-to-paste = Nothing has been copied. Copy your friend's line first.
join-no-place = Give an invitation or an address
join-old-account = Old SO2 account
join-password = Its password
join-password-warning = SO2 sends passwords readably. Never type one here that you use anywhere else.
join-no-password = No password is needed: this computer makes up a key for you, and keeps it.
join-recent = Recent worlds
join-recent-as = { $slime } at { $address }
joining-title = Joining
joining-knocking = Knocking on the door...
joining-fetching = Fetching this server's mods
joining-size = { $held } of { $total } KiB
joining-again = Reconnecting
joining-dropped = The link has dropped. Finding the way back...
joining-attempt = Attempt { $attempt }
joining-plain = A plain SO2 server
joining-plain-about = It has the town only: no hero, bakery or blacksmith.

## The pause menu.

menu-title = Menu
menu-resume = Resume
menu-home = Go home
menu-leave = Title screen
menu-quit = Quit
menu-not-found = Not found yet
menu-server-too-old = Server too old
menu-town-only = Town only here
menu-own-world = The world keeps turning while this menu is open, and saves by itself.
menu-guest = You are a guest here. The server keeps your progress.
# At most 26 letters.
menu-copy-key = Copy my slime's key
menu-key-copied = Key copied
menu-key-copied-about = Paste it into Join on your other computer. Whoever has it can play as you.

## Settings.

settings-sound = SOUND
# The next three have at most 11 letters.
settings-volume = Volume
settings-music = Music
settings-effects = Effects
settings-display = DISPLAY
settings-language = Language
settings-system-language = As the system
settings-next-language = Next language
settings-previous-language = Previous language
settings-full-screen = Full screen
settings-reduced-motion = Reduced motion
settings-quick-anvil = Quick anvil
settings-scale = UI scale
# At most 36 letters.
settings-scale-about = It never outgrows the window.
settings-frames = Frames a second
settings-frames-about = Fewer save power.
# As many as the screen shows. At most 7 letters.
settings-frames-screen = Screen
settings-keys = KEYS
# At most 12 letters.
settings-press-key = Press a key
settings-reset-keys = Reset the keys
settings-keys-about = The arrow keys always move and hop too, and 1 to 5 are emotes. A gamepad works everywhere.
settings-unreadable = Your settings could not be read, so they were reset.
settings-unsaved = Your settings were not saved: { $cause }

## Mods. $message is in English.

mods-in-use = In use now: { $names }
mods-install = To install a mod, drop its zip or folder on this window, or put it in { $folder }
mods-none = No mods are installed yet.
mods-make = Make your own with: slimeforge mod new NAME
mods-on = On
mods-off = Off
# $state is one of the two above.
mods-status =
    { $state }, with { $errors ->
        [0] no errors
        [one] { $errors } error
       *[other] { $errors } errors
    } and { $warnings ->
        [0] no warnings
        [one] { $warnings } warning
       *[other] { $warnings } warnings
    }
mods-error = Error: { $message }
mods-warning = Warning: { $message }
mods-not-switched = The mod could not be switched on or off ({ $cause }).
mods-broken = A mod has an error, so the last good content is still in use
mods-for-all = For all worlds
mods-for-all-about = A world follows these switches until you set its own. The arrows turn to each world.
mods-for-world = For the world “{ $world }”
mods-for-world-about = What you switch here holds for this world alone.
mods-previous-world = Previous world
mods-next-world = Next world
mods-superseded = Another copy loads instead
mods-skipped = No mod was found in it
mods-missing = Missing
mods-missing-off = Off, and not installed
mods-missing-about = This world has been played with this mod. Install it again, and its progress is back. Turn it off, and the world opens without asking for it.
mods-author = By { $text }
mods-licence = Licence: { $text }
mods-depends = Needs: { $text }
mods-optional = Can use: { $text }
mods-conflicts = Cannot be played with: { $text }
mods-file = Installed as { $text }
# Under the name of a mod that was dropped on the window. $cause is in English.
mods-added = Installed and turned on
mods-added-before = Already installed
mods-added-superseded = Installed, but another copy of it loads instead
mods-added-off = Installed, but still turned off
mods-added-broken = Installed, but turned off: { $cause }
mods-not-added = That could not be installed: { $cause }

## The sandbox's tools.

debug-short = Debug
debug-title = Sandbox Tools
debug-points = Grant 100,000 points
debug-ranks = Grant 10 ranks
debug-levels = Grant 10 levels
debug-gear = Grant new gear
debug-blacksmith = Trigger Blacksmith Discovery
debug-haven = Trigger Haven Discovery
debug-fund = Fund every upgrade
debug-hours = Skip 4 town hours
debug-day = Skip a real day
debug-rooms = Go to a room
