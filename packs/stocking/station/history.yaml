name: Station History
description: What happened to a station, in a line.
icon: icons/svg/book.svg
original: true
rows:
  - The owners went bankrupt between supply runs. Nobody thought to tell the crew.
  - It vanished from its orbit for nine minutes. The clocks aboard say nine years.
  - It answered a distress call, and took in a lifeboat bearing its own name.
  - It was sold to two buyers on the same day. Both sent a crew.
  - The evacuation was a drill, but the ships did not come back.
  - Its computer was told to cut costs by a tenth each year, and has never missed a target.
  - It was built round something found in orbit, and has had to be enlarged twice.
  - The quarantine was for forty days. Somebody aboard keeps restarting the count.
  - The war that it was built for ended before it opened. Its orders have just arrived.
  - It has filed a perfect report every day since the last of its officers died.
