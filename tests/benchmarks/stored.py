"""Fills a server's database with copies of one real table, each with all its rounds."""

from tests.benchmarks.phones import Phone
from tests.durability.games import long_game

ROUNDS = 30


def store_tables(server, count):
    Phone(server, "ja").open_table(long_game(ROUNDS))
    home = server.home
    rest = _columns(home, "referee_table", but=("id", "slug", "key"))
    home.sql(
        f"WITH RECURSIVE copies(n) AS (SELECT 2 UNION SELECT n + 1 FROM copies WHERE n < {count})"
        f' INSERT INTO referee_table (slug, "key", {rest})'
        f' SELECT n || slug, n || "key", {rest} FROM copies, referee_table'
    )
    rest = _columns(home, "referee_tableentry", but=("id", "table_id"))
    home.sql(
        f"INSERT INTO referee_tableentry (table_id, {rest}) SELECT copy, {rest}"
        " FROM (SELECT id AS copy FROM referee_table) copies, referee_tableentry"
        " WHERE copy <> table_id ORDER BY copy, revision"
    )
    assert home.sql("SELECT count(*) FROM referee_tableentry") == [(count * ROUNDS,)]


def _columns(home, table, but):
    if home.database_url:
        query = f"SELECT column_name FROM information_schema.columns WHERE table_name = '{table}'"
    else:
        query = f"SELECT name FROM pragma_table_info('{table}')"
    return ", ".join(f'"{name}"' for (name,) in home.sql(query) if name not in but)
