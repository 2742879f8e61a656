name: Stronghold History
description: What happened to a stronghold, in a line.
icon: icons/svg/book.svg
original: true
rows:
  - It held out for eleven years against a siege that had been lifted after two.
  - It was never stormed. The cook sold it for a pension and a house by the sea.
  - A duke built it to hide from a prophecy, and choked on a plum stone the first night.
  - The border it guarded moved away by treaty, and both kingdoms thought the other had told it.
  - The garrison mutinied over pay and elected a goat. Things went well for some time.
  - All its defences face inward. The orders explaining why were eaten in the siege.
  - The besiegers tunnelled in as the defenders tunnelled out, and each took the other’s place.
  - The castle above was razed in a day. Nobody told the conquerors about the cellars.
