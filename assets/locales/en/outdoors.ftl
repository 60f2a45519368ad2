# Gardens, cannons, cages and things on the ground; and the goal card's tips.

use-plot = Garden plot
use-build = Build a cannon
use-cannon = Climb in
use-fuse = Light the fuse!
use-cage = A locked cage
use-pick-up = Pick up

bag-outdoors = Take it to where it belongs
bag-drop = Drop it
emote-die = Throw a die

garden-title = Garden
garden-free = A free plot
garden-stage-seed = A seed
garden-stage-sprout = A sprout
garden-stage-sapling = A sapling
garden-stage-blossom = In blossom
garden-stage-fruit = Ripe!
garden-stage-withered = Resting
garden-owner = Planted by { $name }
garden-bears-in = Bears fruit in { $time }
garden-keeps-for = Keeps for { $time }
garden-free-in = Free again in { $time }
garden-chance = Each of three fruits: { $chance }
garden-harvest = Each fruit picked pays { points }.
garden-no-seeds = You have no seeds. The Potting Shed on New City's Commons sells them.
garden-choose = Choose a seed. It grows on while you are away.
garden-not-yours = Only the slime that planted a tree can tend it and pick it.
garden-tend = A pinwheel hurries it along, and each fairy makes fruit likelier. The Potting Shed sells both.
garden-ripe = Pick it all, and the plot will soon be free again.
garden-resting = This tree has given all that it had.
garden-seed = Bears in { $time }. Each fruit: { $chance }
garden-pinwheel = Grows in { $percent } less time
garden-fairy = Raises each fruit's chance to { $chance }
garden-plant = Plant
garden-add = Add
garden-pick = Pick

cannon-no-kit = That takes a Cannon Kit, which the Potting Shed sells.
# Each variable is the name of a key.
cannon-keys =
    { $left } and { $right } aim
    Hold { $hop }, and let go to fire
    { $action } climbs out

cage-locked = Locked
cage-rule =
    It opens when { $slimes } different slimes have stepped on { $switches ->
        [one] the switch
       *[other] the { $switches } switches
    }.

tip-caption = AROUND TOWN
tip-mail-title = You have a letter
tip-mail = Look for the mailbox with its flag up.
tip-garden-title = Plant a seed
tip-garden = One lies by the garden, far to the east.
tip-cannon-title = Build your cannon
tip-cannon = Take the kit to a staked-out pad.
tip-clan-title = Found a clan
tip-clan = Take your proofs to the loom, in the east.
tip-invited-title = An invitation!
tip-invited = Answer at the clan loom, in New City's east.
tip-storage-title = Make room in your bag
tip-storage = The chest in the east keeps things for free.
tip-friends-title = Play with a friend
tip-friends = Land on their head to ride. 6 throws a die.
tip-cage-title = Open the cage together
tip-cage = Its switches need two slimes.
tip-board-title = Leave a note for the town
tip-board = The bulletin board is free to use.
tip-bank-title = Visit the bank
tip-bank = Save points there, or send some to a friend.
tip-finds-title = Something grows here
tip-finds = Touch what glows. Shops pay for it.

refused-cannot-drop = That cannot be dropped here.
refused-no-such-spot = There is no place for that here.
refused-spot-taken = Someone was quicker.
refused-not-a-seed = That will not grow.
refused-not-your-tree = That is not your tree.
refused-no-help-to-tree = That would not help this tree.
refused-no-fruit = No fruit hangs there.
