name: Door Lock
description: The column of the door table. Locked and barred are equally likely; a portcullis is only ever locked in place.
icon: icons/svg/padlock.svg
formula: 1d8
rows:
  - { range: 1-6, text: Unfastened, means: { fastened: false } }
  - { range: 7-8, text: Locked or barred, means: { fastened: true } }
