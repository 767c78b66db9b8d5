// The embedded database has neither autovacuum nor a checkpointer, so these do their work.
import type { Runtime } from "../runtime";
import type { Timer } from "../timers";

/** Also about how much a start after a crash has to replay. */
const LOG_BYTES_PER_CHECKPOINT = 16_000_000;

/**
 * One table at a time, because each statement holds up every request. A table with no visibility map is due too:
 * otherwise a read would be the one to make the map, and would fail on a full disk.
 */
export async function vacuumIfDue({ pool }: Pick<Runtime, "pool">) {
  // The counts below are otherwise published a second or more late.
  await pool.query("SELECT pg_stat_force_next_flush()");
  const { rows } = await pool.query<{ name: string }>(
    `SELECT relid::regclass::text AS name FROM pg_stat_all_tables JOIN pg_class ON oid = relid
     WHERE n_dead_tup > 50 + n_live_tup / 5 OR age(relfrozenxid) > 200000000
        OR schemaname = current_schema() AND (n_mod_since_analyze > 50 + n_live_tup / 10
          OR pg_relation_size(relid, 'vm') = 0 AND pg_relation_size(relid) > 0)`,
  );
  for (const { name } of rows) await pool.query(`VACUUM ANALYZE ${name}`);
}

/** Without checkpoints the write-ahead log would grow for as long as the server runs. */
export async function checkpointIfDue({ pool }: Pick<Runtime, "pool">) {
  const { rowCount } = await pool.query(
    "SELECT FROM pg_control_checkpoint() WHERE pg_current_wal_lsn() - redo_lsn > $1",
    [LOG_BYTES_PER_CHECKPOINT],
  );
  if (rowCount) await pool.query("CHECKPOINT");
}

export const embeddedTimers: Timer[] = [
  { name: "vacuum", everySeconds: 20, run: vacuumIfDue },
  { name: "checkpoint", everySeconds: 20, run: checkpointIfDue },
];
