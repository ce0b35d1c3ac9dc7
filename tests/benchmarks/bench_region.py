"""What an edit costs each part of a large installation: two servers, PostgreSQL and Redis."""

import asyncio
import resource

import psycopg

from tests.benchmarks.live.contenders import treeroom
from tests.benchmarks.live.load import EDIT_EVERY, School, cpu_seconds
from tests.support.services import Postgres, Redis, program

RATE = 450


async def measure(working, others):
    school = School(working)
    await school.edit(RATE * EDIT_EVERY, EDIT_EVERY)
    before = {name: cpu_seconds(pid) for name, pid in others.items()}
    result = await school.edit(RATE * EDIT_EVERY, 10)
    print("| part | CPU ms an edit |\n| --- | ---: |")
    print(f"| The worker that has the group | {result.cpu_ms:.2f} |")
    for name, pid in others.items():
        print(f"| {name} | {(cpu_seconds(pid) - before[name]) * 1000 / result.edits:.3f} |")
    print(f"\nAt {RATE} edits a second: p99 {result.p99_ms:.0f} ms, {result.lost} lost.")


def main():
    resource.setrlimit(resource.RLIMIT_NOFILE, (10_000, 10_000))
    with Postgres() as postgres, Redis() as redis:
        urls = {"DATABASE_URL": postgres.url, "REDIS_URL": redis.url}
        with treeroom(**urls) as working, treeroom(**urls) as idle:
            others = {
                "Each other worker": idle.pid,
                "PostgreSQL": postgres.process.pid,
                "Redis": redis.process.pid,
            }
            asyncio.run(measure(working, others))
        with psycopg.connect(postgres.url) as database:
            log = "SELECT pg_total_relation_size('boards_entry') / count(*) FROM boards_entry"
            print(f"The log takes {database.execute(log).fetchone()[0]} bytes an edit.")


if __name__ == "__main__":
    if program("postgres") and program("redis-server"):
        main()
    else:
        print("Left out: this needs PostgreSQL and Redis.")
