"""A session played by post over a fortnight, in which much is written and nobody sums anything up."""

# fmt: off
from inspect import cleandoc

from tests.projections.recap.tables import Table


def generators():
    table = Table()
    gm = table.gm

    def create(player, name, generator, *traits):
        seat, traits = table.invite(player), [{"name": trait} for trait in traits]
        who = table.make(seat, "create_character", name=name, generator=generator, traits=traits)
        return who, seat, next(iter(table.view["characters"][who]["traits"]))

    def flowed(text):
        return "\n\n".join(" ".join(paragraph.split()) for paragraph in cleandoc(text).split("\n\n"))

    def post(who, text):
        speaker = {"character": who[0]} if who else {}
        table.do(who[1] if who else gm, "narrate", text=flowed(text), format="markdown", **speaker)

    def scene(title, situation):
        table.do(gm, "frame_scene", title=title, situation=flowed(situation))

    def roll(who, goal, dice, text, **choices):
        told = {"injury": choices.pop("injury")} if "injury" in choices else {}
        rolled = table.roll(who[0], goal, dice, trait=who[2], **choices)
        table.do(gm, "narrate_roll", roll=rolled, text=flowed(text), **told)

    isolde = create("Ann", "Isolde", "The light never goes out", "Keeper’s daughter", "Sleeps little", "An oilskin")
    barnaby = create("Bo", "Barnaby", "I write down what I see", "Insurance assessor", "Seasick", "A good pencil")
    kit = create("Cy", "Kit", "I never inform on anyone", "Knows every cove", "Fourteen", "A borrowed boat")

    scene("The wreck on Gannet Shelf", """
        The brig Constance struck Gannet Shelf on a clear night, a mile from a working lighthouse. Nine men drowned. The
        inquest sits on Friday, and the village has already decided that the keeper, Isolde’s father, was drunk.""")
    post(None, """
        The tide is as low as it will be this month. Weed hangs from the rigging in long green ropes, and the gulls have
        taken over the foretop. Everything smells of tar and wet rope. Somewhere inside the hull a door bangs, slowly,
        with each small wave.

        The Constance lies on her side with her hatches open. They were not burst by the sea: the battens have been
        drawn and stacked, quite neatly, against the mast.""")
    post(isolde, """
        I have not slept since Sunday, and I suppose it shows. I go over the rocks ahead of the others without looking
        at my feet. It is cold. I keep my hands in my pockets.

        “My father lit that lamp at ten past five,” I say. “I carried the oil up myself. The lamp was burning all night,
        Mr. Barnaby, and you may put that in your book.”""")
    post(barnaby, """
        Barnaby does put it in his book. He is wearing the wrong shoes, and has been sick twice, discreetly. He sharpens
        his pencil, and turns to a clean page, and rules a margin.

        According to the manifest, the Constance carried two hundred bales of silk, insured for *eleven thousand pounds*
        by her owner, Squire Penhallow. Barnaby would very much like to see one bale.""")
    post(kit, """
        I stay with the boat. Somebody has to, don’t they? I bail a bit, though she doesn’t need it. I don’t look at the
        wreck, and I *really* don’t look at the cliff.""")
    roll(barnaby, "Search the hold", [3, 8], """
        It is dark, and the water is up to his knees. The bales are all there, in rows. He cuts one, and then six more.
        Every bale in the hold is stuffed with straw, and the Constance never carried any silk at all.""")
    post(isolde, """
        I pull out a handful and stand there holding it. For a while I cannot think of anything to say. Then I can.
        Nine men drowned for a cargo of straw, and my father is to hang for it.""")
    post(None, """
        The wind has gone round to the west. It begins to rain, not hard. On the way back to the boat you pass the
        ship’s wheel, which is still lashed. The helmsman of the Constance was steering straight for something, and he
        was steering well. High on Carrack Head, half a mile north of the lighthouse, the turf is burned black.""")
    table.do(gm, "open_thread", text="Who showed a false light on Carrack Head?")

    scene("The Pilchard, after hours", """
        The only survivor, the mate Josiah Crewe, has been drinking at the Squire’s expense since they pulled him out.
        The landlady has gone up to bed. There is one candle.""")
    post(None, """
        It is a low room, with a settle and a stuffed conger over the fire. The floor has been sanded. A clock ticks
        somewhere, a little unevenly, and the cat moves from one chair to another.

        Crewe wears a new coat. He does not look up. “I’ve told it once,” he says. “There was no light. The tower was
        dark as a boot, and I’ll swear to that on Friday.”""")
    post(barnaby, """
        Barnaby sits down, and arranges his hat on his knee. He remarks on the weather. He admires the conger. He
        wonders aloud what a coat like that might cost, these days, and then he lays a single straw on the table.""")
    roll(barnaby, "get the truth out of Crewe", [2, 4], """
        Crewe looks at the straw a long time. Then he holds it in the candle until it is gone. He says that accidents
        happen to visitors, and by midnight the Squire will know what Barnaby found in the hold.""")
    post(kit, """
        I’ve been under the window the whole time, getting dripped on. I could go home. I think about it, I really do.
        There’s bread and dripping at home, and nobody asking anything.

        Only Isolde taught me my letters, and her dad gave me a penny every Christmas. So when they come out I’m
        standing in the road. “It was my brother Davy carried the lantern up Carrack Head,” I say. “The Squire paid him
        five pounds, and told him it was for smugglers.”""")
    table.do(gm, "subvert_generator", character=kit[0], deed="names Davy as the one who carried the lantern")
    table.do(gm, "close_thread", thread=next(iter(table.campaign.story.threads)), how="Kit’s brother, for the Squire.")
    post(isolde, """
        I ought to be angry, and I wait for it, but it does not come. He is so wet. I put my oilskin round him.

        I promise Kit that Davy will not hang in my father’s place. I have no idea how I shall keep that promise.
        Barnaby, I notice, has stopped writing.""")
    post(barnaby, """
        He has only broken his point. That is what he tells himself. He finds his penknife, and takes rather a long time
        about it, and the rain runs off his hat and down the page.

        A boy’s word will not stand against a magistrate’s. But Squire Penhallow must have sold the real silk to
        somebody, and a man who insures things keeps his receipts.""")

    scene("The counting house", """
        Thursday, two in the morning. The Squire’s ledgers are on the first floor, over the harbour. His dog is on the
        ground floor.""")
    post(kit, """
        I bring us in under the wall with sacking round the oars. There’s a hoist sticks out over the water, for the
        bales, and the hatch behind it never did shut right. I don’t say how I know. Nobody asks, which is nice.""")
    table.do(gm, "activate_generator", character=isolde[0], deed="leaves a neighbour to tend the lamp before she comes")
    roll(isolde, "i climb the hoist", [6, 2, 8], """
        The rope is slimy, and older than she is. She has the sill under her fingers when the pulley tears out of the
        beam. Isolde falls twenty feet on to the gunwale, and every dog in the harbour wakes up.""",
        spend=True, injury="two broken ribs")
    post(None, """
        A shutter opens along the quay, and then another. Somebody calls out to ask who is there. The water slaps
        against the steps.

        Then a light moves on the first floor. The Squire is already in the counting house, in his shirtsleeves, feeding
        his ledgers into the stove one page at a time.""")
    post(barnaby, """
        Barnaby has never done a rash thing in his life, and is surprised at how little there is to it. He walks up the
        steps. He knocks at the front door, loudly, as the representative of the Equitable Marine, and when the dog
        arrives he gives it his hat.""")
    roll(barnaby, "snatch the ledger from the stove", [5, 4, 1], """
        He gets a third of it, and loses his cuffs. One scorched page records the sale of two hundred bales of silk
        in Bristol, a week before the Constance sailed.""", help=[kit[0]])
    post(None, """
        The Squire does not give chase. He stands at the hatch, quite calm, with the firelight behind him, and watches
        you row. It is getting light in the east. The first boats are going out.

        When Kit gets home, the door is open and the bed is cold. The Squire’s men took Davy away at midnight, and Crewe
        was with them.""")
    table.do(gm, "open_thread", text="Where have they taken Davy, with the inquest a day away?")
    table.do(gm, "end_session")
    return table
