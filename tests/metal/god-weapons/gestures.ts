/** The permissions of the first two players on a god-weapon. */
export const ownersOf = (page, name) =>
  page.evaluate((wanted) => {
    const weapon = game.actors.getName(wanted);
    const players = game.users.filter(({ isGM }) => !isGM);
    return players.slice(0, 2).map((user) => weapon.getUserLevel(user));
  }, name);
