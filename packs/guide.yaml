# The GM's guide. A block is a paragraph, or a list of bullets. {{d100.room-width}} links to one of our tables.
# A page's id comes from its name, so renaming one breaks GMs' links to it.
name: "Tabledelve: GM's Guide"
pages:
  - name: Roll a dungeon
    blocks:
      - Press "Roll a dungeon" in the Scenes sidebar. Choose the place, its size, your party and a look, and press "Roll again" until you like the map. "Tour" shows you round the window.
      - In dnd5e, pf2e, Shadowdark and OSE, the inhabitants are Actors from the compendiums that you tick, within your party's budget.
      - - '"Create" makes the scenes, the dungeon''s own tables, and the key: a journal with a page for each room. Players see none of it.'
        - '"Create and play" also puts the players'' characters at the entrance, activates the scene and opens the key.'
      - 'Among the choices on the "Options" tab:'
      - - '"Explore as you go" hides all but the entrance, even from you. Each door that is opened adds what lies beyond.'
        - '"Avoid reruns" brings up first the rooms that this world has not had. Turn it off, and the seed alone decides.'
        - '"All levels in one scene", on Foundry 14, keeps a split party in one scene and one combat.'
  - name: Run it
    blocks:
      - The key's overview has the hook, the goal, the boss and the keys to locked doors. Give out the hook with "Show to players" on the Handout page.
      - Each numbered pin on the map opens that room's page. Read out the quotation at the top; the rest is for you.
      - - A secret door looks like wall from both sides. When the party finds one, press "Reveal" beside it in the key.
        - Traps are hidden marks that only you see.
        - A token that steps on stairs is asked whether to take them. To go back, step off and on again.
        - '"Delete dungeon", on the overview or in the scene''s right-click menu, removes its scenes, key and tables, with any tokens, tiles and pages that you added to them.'
      - If something looks wrong, press "Check this Foundry" in the module's settings.
  - name: Change it
    blocks:
      - The generator's map is an editor. Asking for more rooms grows it. Most other fields roll a new one, and "Back" returns to yours. After Create, press "Edit the map…" on the key's overview, and "Apply" when you are done.
      - - Click a wall to add a room or a door.
        - Click a room or a door to change it. Drag a door, or the selected room's furniture, to move it.
        - To keep some rooms and roll the rest, Shift-click each to pin it, then press the button that appears beside the map.
      - The overview also has "Add a level", "Change the look" and "Export…". Whatever you add, edit or delete in Foundry stays as you left it, except that our editor rewrites the doors that you change in it, and "Redraw the map" brings back deleted parts of the map.
  - name: Tables in play
    blocks:
      - Drop any RollTable on the chat log or the chat box to roll it. Ours also roll each table that they lead to, so {{d100.room-width}} gives a room's width, depth, height and exits on one card, with a button to go on.
      - Each dungeon has its own wandering encounters, rumours, treasure and random room, linked from its overview. They whisper to you. "Share with players" posts the result without its secrets.
  - name: Change the tables
    blocks:
      - To use your own creatures, treasure or traps, drop a RollTable on a slot of the generator's "Your tables" tab. "Creatures" also takes Actors.
      - To edit ours, press "Import" on that tab, edit the copies, and set "Roll on" to "My copies".
      - - Change ranges, reword rows or delete them, as long as every total still has one row.
        - Add any row to a table of what is in the rooms, such as inhabitants, traps or treasure.
        - Add a size, such as "15-20 ft", to a table of sizes.
      - If a table cannot be rolled, the window names the table and the row, and nothing is created.
  - name: Paste a table
    blocks:
      - Press "Paste a table" in the Rollable Tables sidebar. Paste from a PDF, a web page or a spreadsheet, or open a text, Markdown, CSV, HTML or JSON file.
      - - The tables show as you type, with each row's links, rerolls and dice beneath it.
        - Each warning names its line, and some offer another reading.
        - Correct any name, die, range or result, and tick the tables that you want.
      - '"Create" puts the tables in a folder, ready to drag to chat or the hotbar. If you correct more and press it again, it offers to replace them.'
  - name: Fight a skirmish
    blocks:
      - In the generator, choose "Station", tick "Skirmish" and set "Fit within" to the size of your battle mat, such as 36x24. You get two deployment zones, objectives and cover.
      - Or press "Build in turns", and the players take turns to roll a room and place it. "Create the station" then makes its scene.
  - name: Play solo
    blocks:
      - Solo play runs Tunnels & Trolls. Press "Play solo" in the Scenes sidebar, choose a setting, and press "Roll a party" and "Start the campaign". You need no particular game system.
      - - Press "Roll an adventure", then travel with the compass or by dragging the party's token one square. A green ring marks the way to the goal.
        - In a dungeon, opening an unexplored door of the party's room also moves the party. Each room is rolled as you enter it.
        - '"Fight a round" rolls both sides. To use your own dice, type the total.'
        - The oracle, saving rolls and treasure are at the foot of the window, with corrections under "More actions".
      - Every step whispers you a card and adds a line to the campaign's journal, where you can write too. The last step can be undone.
