import { getTranslations } from "next-intl/server";
import { livePage } from "@/app/live-page";
import { Absences, Breaks } from "@/components/schedule/days-off";
import { MonthView } from "@/components/schedule/month-view";
import { concernsMe, Offers } from "@/components/schedule/offers";
import { Repair } from "@/components/schedule/repair";
import { ScheduleHeader } from "@/components/schedule/schedule-header";
import { SeriesSummary } from "@/components/schedule/series-summary";
import { SessionList } from "@/components/schedule/session-list";
import { TurnChart } from "@/components/schedule/turn-chart";
import { Filter, FilterForm } from "@/components/ui/filter-form";
import { MoreLink } from "@/components/ui/more-link";
import { Empty, Page } from "@/components/ui/page";
import { addDays, dateAt } from "@/lib/core/dates";
import { LIMITS } from "@/lib/core/limits";
import { canOrganise, canWrite } from "@/lib/core/policy";
import { daysOf, isBreakOf } from "@/lib/core/schedule/days";
import { listAbsences } from "@/lib/server/schedule/absences";
import { listBreaks } from "@/lib/server/schedule/breaks";
import { countTurns, getSchedule } from "@/lib/server/schedule/overview";
import { listRepairs } from "@/lib/server/schedule/repair";
import { listNewcomers } from "@/lib/server/schedule/series";
import { listOffers } from "@/lib/server/schedule/swaps";
import { load, readQuery, signedIn, titled, type RouteProps } from "@/lib/web/page";

export const generateMetadata = titled("shell.schedule");

const SESSIONS_PER_PAGE = 26;

/** In the reader's zone, a session may fall in another month than its own. */
function aroundMonth(month: string) {
  const { from, to } = daysOf(month);
  return { from: addDays(from, -2), to: addDays(to, 2) };
}

async function SchedulePage({ searchParams }: RouteProps) {
  const { actor, runtime } = await signedIn();
  const t = await getTranslations();
  const { series: seriesId, cursor, ...query } = await readQuery(searchParams);
  const month = query.month?.match(/^(19|20)\d\d-(0[1-9]|1[0-2])$/)?.[0];
  const range = month
    ? { ...aroundMonth(month), limit: LIMITS.pageSize }
    : { cursor, limit: SESSIONS_PER_PAGE };
  const [schedule, turns, offers, breaks, absences, repairs, newcomers] = await Promise.all([
    load(getSchedule, { seriesId, ...range }),
    load(countTurns, { seriesId }),
    load(listOffers, {}),
    load(listBreaks, { from: month && `${month}-01` }),
    canWrite(actor) ? load(listAbsences, {}) : null,
    canOrganise(actor) ? load(listRepairs, {}) : null,
    canOrganise(actor) ? load(listNewcomers, {}) : null,
  ]);
  const { series, today } = schedule;
  const pauses = breaks.items.filter((pause) => !seriesId || isBreakOf(pause, seriesId));

  return (
    <Page width="site">
      <ScheduleHeader actor={actor} today={today} view={month ? "month" : "list"} seriesId={seriesId} />
      <div className="grid gap-x-14 gap-y-10 lg:grid-cols-[minmax(0,1fr)_17rem]">
        <div className="min-w-0">
          {repairs?.items.map((repair) => (
            <Repair key={repair.seriesId} repair={repair} />
          ))}
          <div className="mb-8 empty:hidden">
            <Offers offers={offers.items.filter((offer) => concernsMe(offer) || offer.canWithdraw)} />
          </div>
          {series.length > 1 && (
            <FilterForm path="/schedule">
              <input type="hidden" name="month" value={month ?? ""} />
              <Filter
                name="series"
                label={t("schedule.allSeries")}
                value={seriesId}
                choices={series.map(({ id, name }) => [id, name])}
              />
            </FilterForm>
          )}
          {month ? (
            <MonthView
              month={month}
              schedule={schedule}
              today={dateAt(runtime.now(), actor.timeZone)}
              breaks={pauses}
              seriesId={seriesId}
              actor={actor}
            />
          ) : (
            <>
              <SessionList schedule={schedule} breaks={pauses} after={cursor?.slice(0, 10)} actor={actor} />
              {!schedule.items.length && (
                <Empty text={t(canOrganise(actor) ? "schedule.emptyForOrganiser" : "schedule.empty")} />
              )}
              <MoreLink path="/schedule" query={{ series: seriesId }} cursor={schedule.nextCursor} />
            </>
          )}
        </div>
        <div className="min-w-0">
          {series.map((one) => (
            <SeriesSummary key={one.id} series={one} newcomers={newcomers?.items ?? []} actor={actor} />
          ))}
          <TurnChart counts={turns.items} />
          <Absences absences={absences?.items ?? []} showAll={query.away === "all"} actor={actor} />
          <Breaks breaks={breaks.items} actor={actor} />
        </div>
      </div>
    </Page>
  );
}

export default livePage(SchedulePage);
