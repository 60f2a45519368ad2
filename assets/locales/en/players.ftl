### Who's online, a host's guest list, and invitations.

players-title = Who's Online
players-online = Online
players-count =
    { $count ->
        [1] Just you, for now
       *[other] { $count } slimes
    }
players-richest = Richest: { $name }, with { $points }
players-emotes = Emotes
players-elsewhere = Out and about
players-about = This is you. Choose someone else to see what you can do.
players-hide-chat = Hide their chat

guests-title = Guest list
guests-find = Type a slime's name
guests-none = Nobody is allowed by name, muted or banned. Type a name above to let that slime in.
guests-announcement = A word for everyone
guests-announce = Announce
guests-allowed = Allowed
guests-muted = Muted
guests-banned = Banned
guests-new-name = New name
guests-delete = Delete this slime
guests-delete-sure = Yes, delete for good

## A host's buttons. At most 15 letters each.

guests-allow = Allow
guests-disallow = Disallow
guests-mute = Mute
guests-unmute = Unmute
guests-kick = Kick
guests-ban = Ban
guests-unban = Unban
guests-rename = Rename

## Invitations.

invite-title = Invite friends
invite-about =
    Send this line to your friends. They choose Join, and paste it. It is good for { $hours } { $hours ->
        [one] hour
       *[other] hours
    }.
invite-none = No invitation is open.
invite-copy = Copy the line
invite-renew = Make a new one
invite-cancel = Cancel them all
invite-copied = Invitation copied
invite-copied-about = Paste it into a message to your friend.
invite-private = Private world
invite-private-about = Only those with a slime here, an allowed name or an invitation come in.
invite-open-about = Anyone who reaches this computer can make a slime here.
invite-router = Friends beyond your network need this port forwarded on your router, and its public address in the line.
