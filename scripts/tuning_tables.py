#!/usr/bin/env python3
"""Write the tables that the questions of tuning/tables.jsonl ask about.

DIR/vega gets real tables from the npm package vega-datasets, so npm must be installed.
DIR/made gets invented business tables. Every run writes the same bytes. The questions
name values in these tables, so a change to a generator can leave them without an answer.
"""

from __future__ import annotations

import argparse
import csv
import io
import json
import subprocess
import tarfile
import tempfile
import time
from collections.abc import Iterator
from datetime import date, timedelta
from pathlib import Path
from random import Random

Row = dict[str, object]
Table = tuple[str, list[Row]]

PACKAGE = "vega-datasets@3.2.1"

# Each table's name, and its file in the package.
VEGA_FILES = {
    "airports": "airports.csv",
    "birdstrikes": "birdstrikes.csv",
    "budgets": "budgets.json",
    "capitals": "us-state-capitals.json",
    "commits": "github.csv",
    "contributions": "political-contributions.json",
    "disasters": "disasters.csv",
    "driving": "driving.json",
    "electricity": "iowa-electricity.csv",
    "employment": "us-employment.csv",
    "flights": "flights-10k.json",
    "football": "football.json",
    "income": "income.json",
    "jobs": "jobs.json",
    "monarchs": "monarchs.json",
    "movies": "movies.json",
    "obesity": "obesity.json",
    "ohlc": "ohlc.json",
    "population": "population.json",
    "riots": "la-riots.csv",
    "routes": "flights-airport.csv",
    "sp500": "sp500-2000.csv",
    "species": "species.csv",
    "states": "population_engineers_hurricanes.csv",
    "stocks": "stocks.csv",
    "unemployment": "unemployment-across-industries.json",
    "warming": "global-temp.csv",
    "weather": "weather.csv",
}

# The dates that are not in ISO form: the column, its format, and the format to write.
VEGA_DATES = {
    "commits": ("time", "%Y/%m/%d %H:%M:%S", "%Y-%m-%d %H:%M:%S"),
    "contributions": ("Coverage_End_Date", "%m/%d/%Y", "%Y-%m-%d"),
    "flights": ("date", "%Y/%m/%d %H:%M", "%Y-%m-%d %H:%M:%S"),
    "movies": ("Release Date", "%b %d %Y", "%Y-%m-%d"),
    "stocks": ("date", "%b %d %Y", "%Y-%m-%d"),
    "unemployment": ("date", "%Y-%m-%dT%H:%M:%S.000Z", "%Y-%m-%d"),
}

FIRST_NAMES = "Aisha Ben Carla Dmitri Elena Farid Grace Hiro Ines Jonas Kavya Liam Mei Noah Olga Pedro Rosa Sam"
LAST_NAMES = "Adler Brooks Chen Diaz Evans Fischer Gupta Haddad Ito Jensen Kowalski Lopez Moreau Novak Okafor Patel"
FIRM_STEMS = (
    "Alder Beacon Cobalt Dune Ember Fjord Granite Harbor Juniper Kestrel Lumen Maple"
)
FIRM_TRADES = "Foods Labs Logistics Media Motors Partners"

# Each product's category and list price.
PRODUCTS = {
    "Laptop": ("Electronics", 949.0),
    "Monitor": ("Electronics", 229.0),
    "Printer": ("Electronics", 179.0),
    "Webcam": ("Electronics", 59.5),
    "Standing Desk": ("Furniture", 480.0),
    "Office Chair": ("Furniture", 215.0),
    "Bookcase": ("Furniture", 129.0),
    "Desk Lamp": ("Furniture", 34.9),
    "Stapler": ("Stationery", 8.75),
    "Notebook": ("Stationery", 4.2),
    "Whiteboard": ("Stationery", 72.0),
    "Toner": ("Stationery", 64.0),
}


def vega_tables() -> Iterator[Table]:
    """Fetch the package and yield its chosen tables, with ISO dates."""
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(
            ["npm", "pack", PACKAGE, "--loglevel=error"],
            cwd=folder,
            check=True,
            stdout=subprocess.DEVNULL,
        )
        with tarfile.open(next(Path(folder).glob("*.tgz"))) as archive:
            for name, file in VEGA_FILES.items():
                member = archive.extractfile(f"package/data/{file}")
                if member is None:
                    raise SystemExit(f"{PACKAGE}: {file} is not a file")
                text = io.TextIOWrapper(member, encoding="utf-8", newline="")
                rows: list[Row] = (
                    json.load(text)
                    if file.endswith(".json")
                    else list(csv.DictReader(text))
                )
                if name in VEGA_DATES:
                    rewrite_dates(rows, *VEGA_DATES[name])
                yield name, rows


def rewrite_dates(
    rows: list[Row], column: str, old_format: str, new_format: str
) -> None:
    for row in rows:
        if row[column]:
            row[column] = time.strftime(
                new_format, time.strptime(str(row[column]), old_format)
            )


class Draw(Random):
    """Seeded draws of the kinds of value that business tables hold."""

    def one_of(self, options: str) -> str:
        """Draw from a comma-separated list, the earlier options more often."""
        values = options.split(", ")
        return self.choices(values, [1 / (rank + 2) for rank in range(len(values))])[0]

    def names(self, starts: str, ends: str, count: int) -> list[str]:
        """Draw different two-word names."""
        return self.sample(
            [f"{start} {end}" for start in starts.split() for end in ends.split()],
            count,
        )

    def people(self, count: int) -> list[str]:
        return self.names(FIRST_NAMES, LAST_NAMES, count)

    def firms(self, count: int) -> list[str]:
        return self.names(FIRM_STEMS, FIRM_TRADES, count)

    def day(self, first_year: int, last_year: int) -> date:
        start = date(first_year, 1, 1)
        return self.after(start, 0, (date(last_year, 12, 31) - start).days)

    def after(self, start: date, fewest_days: int, most_days: int) -> date:
        return start + timedelta(self.randint(fewest_days, most_days))

    def amount(self, low: float, high: float) -> float:
        """Draw a number with two decimals, the small ones more often."""
        return round(low + (high - low) * self.random() * self.random(), 2)

    def chance(self, probability: float) -> bool:
        return self.random() < probability


def orders(draw: Draw) -> Iterator[Row]:
    customers, reps = draw.firms(45), draw.people(7)
    for number in range(10001, 10701):
        product = draw.choice(list(PRODUCTS))
        category, price = PRODUCTS[product]
        quantity, discount = (
            draw.randint(1, 24),
            draw.choice([0, 0, 0, 0.05, 0.1, 0.15, 0.2]),
        )
        sales = round(price * quantity * (1 - discount), 2)
        yield {
            "Order No": number,
            "Order Date": draw.day(2021, 2023),
            "CustName": draw.choice(customers),
            "Region": draw.one_of("West, East, South, North"),
            "Sales Rep": draw.choice(reps),
            "Channel": draw.one_of("Online, Retail, Wholesale"),
            "Category": category,
            "Product": product,
            "Qty": quantity,
            "Unit Price": price,
            "Discount": discount,
            "Sales": sales,
            "Profit": round(sales - price * quantity * draw.uniform(0.6, 0.92), 2),
            "Returned": "Yes" if draw.chance(0.09) else "No",
        }


def tickets(draw: Draw) -> Iterator[Row]:
    customers, agents = draw.firms(30), draw.people(8)
    for number in range(1, 501):
        created, status = (
            draw.day(2023, 2024),
            draw.one_of("closed, open, pending, on hold"),
        )
        hours, closed = draw.amount(0.5, 200), status == "closed"
        yield {
            "ticket_id": f"T-{number:04}",
            "subject": draw.one_of(
                "Password reset, Login fails, Refund request, Invoice is wrong, App crashes on start, "
                "Export to PDF fails, Slow dashboard, Cannot change password"
            ),
            "customer": draw.choice(customers),
            "priority": draw.one_of("Low, Medium, High, Urgent"),
            "status": status,
            "channel": draw.one_of("email, chat, phone, web form"),
            "assignee": draw.choice(agents) if closed or draw.chance(0.85) else None,
            "created_at": created,
            "closed_at": created + timedelta(hours // 24) if closed else None,
            "first_response_mins": round(draw.amount(2, 600)),
            "resolution_hours": hours if closed else None,
            "num_replies": draw.randint(0, 14),
            "csat": draw.choice([1, 2, 3, 4, 4, 5, 5, None]) if closed else None,
            "is_escalated": "true" if draw.chance(0.15) else "false",
        }


def staff(draw: Draw) -> Iterator[Row]:
    people = draw.people(220)
    for number, name in enumerate(people):
        hired, salary = draw.day(2010, 2023), round(draw.amount(38000, 190000))
        yield {
            "EmpID": 1001 + number,
            "Full Name": name,
            "Dept": draw.one_of(
                "Engineering, Sales, Support, Marketing, Finance, HR, Legal"
            ),
            "Job Title": draw.one_of(
                "Associate, Analyst, Specialist, Senior Analyst, Team Lead, Director"
            ),
            "Office": draw.one_of("London, Berlin, Austin, Toronto, Singapore"),
            "Gender": draw.choice("FM"),
            "Age": 2024 - hired.year + draw.randint(21, 50),
            "Hire Date": hired,
            "Termination Date": draw.after(hired, 90, 700)
            if draw.chance(0.15)
            else None,
            "Salary": salary,
            "Bonus": round(salary * draw.uniform(0.02, 0.2))
            if draw.chance(0.7)
            else None,
            "Perf Rating": draw.choice([1, 2, 3, 3, 3, 4, 4, 5]),
            "Sick Days": draw.randint(0, 18),
            "Remote": "Y" if draw.chance(0.3) else "N",
            "Manager": draw.choice(people[:9]) if number >= 9 else None,
        }


def inventory(draw: Draw) -> Iterator[Row]:
    categories = {
        "Hammer": "Tools",
        "Wrench": "Tools",
        "Saw": "Tools",
        "Clamp": "Tools",
        "Rake": "Garden",
        "Shovel": "Garden",
        "Planter": "Garden",
        "Kettle": "Kitchen",
        "Skillet": "Kitchen",
        "Grater": "Kitchen",
        "Lantern": "Camping",
        "Stove": "Camping",
        "Valve": "Plumbing",
        "Faucet": "Plumbing",
    }
    styles = "Steel Copper Compact Classic Deluxe Mini Pro Folding Rustic Titanium Eco Nordic Vintage Brass"
    suppliers = draw.firms(8)
    for number, name in enumerate(draw.names(styles, " ".join(categories), 180)):
        cost = draw.amount(2, 160)
        yield {
            "SKU": f"SK{2000 + number}",
            "ItemName": name,
            "Category": categories[name.split()[1]],
            "Brand": draw.one_of("Norvik, Tamber, Oakline, Brixo, Veltra, Kodo"),
            "Supplier": draw.choice(suppliers) if draw.chance(0.94) else None,
            "Warehouse": draw.one_of("Reno, Dallas, Newark"),
            "QtyOnHand": round(draw.amount(1, 900)) if draw.chance(0.92) else 0,
            "ReorderLevel": draw.choice([10, 25, 50, 100]),
            "UnitCost": cost,
            "ListPrice": round(cost * draw.uniform(0.95, 2.2), 2),
            "WeightKg": draw.amount(0.1, 18),
            "LeadTimeDays": draw.randint(2, 45),
            "LastRestocked": draw.day(2023, 2024),
            "Discontinued": int(draw.chance(0.12)),
        }


def campaigns(draw: Draw) -> Iterator[Row]:
    themes = "Spring Summer Autumn Winter Holiday Loyalty Student Flash Weekend Premium Family Welcome Birthday"
    formats = "Sale Launch Promo Giveaway Teaser Webinar Push Bundle Countdown Preview Offer Special"
    owners = draw.people(6)
    for name in draw.names(themes, formats, 150):
        start, budget = draw.day(2022, 2024), 500 * draw.randint(2, 60)
        spend = round(budget * draw.uniform(0.5, 1.2), 2)
        impressions = round(spend * draw.uniform(20, 120))
        clicks = round(impressions * draw.uniform(0.004, 0.06))
        yield {
            "Campaign name": name,
            "Platform": draw.one_of("Google, Facebook, Instagram, LinkedIn, TikTok"),
            "Objective": draw.one_of("Awareness, Leads, Traffic, Retention"),
            "Country": draw.one_of("Germany, France, Spain, Canada, Brazil, Japan"),
            "Owner": draw.choice(owners),
            "Status": draw.one_of("COMPLETED, ACTIVE, PAUSED"),
            "Start date": start,
            "End date": draw.after(start, 7, 90),
            "Budget": budget,
            "Spend (USD)": spend,
            "Impressions": impressions,
            "Clicks": clicks,
            "CTR": round(clicks / impressions, 4),
            "Conversions": round(clicks * draw.uniform(0, 0.04)),
            "Revenue": round(spend * draw.uniform(0.3, 4), 2),
        }


def shipments(draw: Draw) -> Iterator[Row]:
    for number in range(450):
        shipped, days = draw.day(2023, 2024), draw.randint(1, 14)
        status = (
            "Delivered"
            if draw.chance(0.8)
            else draw.one_of("In Transit, Cancelled, Lost")
        )
        yield {
            "TRACKING_NO": f"ZX{70000 + number}",
            "CARRIER": draw.one_of("DHL, UPS, FedEx, DPD, GLS"),
            "SERVICE_LEVEL": draw.one_of("Standard, Express, Economy"),
            "ORIGIN_CITY": draw.one_of("Rotterdam, Hamburg, Antwerp, Lyon"),
            "DEST_COUNTRY": draw.one_of(
                "Italy, Poland, Sweden, Austria, Portugal, Ireland, Norway, Greece"
            ),
            "SHIP_DT": shipped,
            "PROMISED_DT": draw.after(shipped, 5, 14),
            "DELIVERED_DT": shipped + timedelta(days)
            if status == "Delivered"
            else None,
            "TRANSIT_DAYS": days if status == "Delivered" else None,
            "STATUS": status,
            "NUM_PKGS": draw.randint(1, 12),
            "WEIGHT_KG": draw.amount(1, 800),
            "FREIGHT_COST": draw.amount(15, 1500),
            "INSURED": "Y" if draw.chance(0.4) else "N",
            "DAMAGED": "Y" if draw.chance(0.06) else "N",
        }


def billing(draw: Draw) -> Iterator[Table]:
    clients: list[Row] = [
        {
            "ClientID": number,
            "ClientName": name,
            "Industry": draw.one_of("Retail, Healthcare, Energy, Education, Banking"),
            "Country": draw.one_of("Canada, Mexico, Ireland, Australia, India"),
            "CreditLimit": 1000 * draw.randint(5, 150),
        }
        for number, name in enumerate(draw.firms(50), 1)
    ]
    invoices: list[Row] = []
    payments: list[Row] = []
    for number in range(5001, 5351):
        issued, amount = draw.day(2022, 2024), draw.amount(150, 24000)
        status = draw.one_of("Paid, Overdue, Sent, Void")
        invoices.append(
            {
                "InvoiceNo": f"INV-{number}",
                "ClientID": draw.randint(1, 45),
                "InvoiceDate": issued,
                "DueDate": issued + timedelta(draw.choice([14, 30, 60])),
                "Amount": amount,
                "Tax": round(amount * draw.choice([0, 0.07, 0.2]), 2),
                "Status": status,
            }
        )
        instalments = draw.randint(1, 2) if status == "Paid" else 0
        for _ in range(instalments):
            payments.append(
                {
                    "PaymentID": 9001 + len(payments),
                    "InvoiceNo": f"INV-{number}",
                    "PaidOn": draw.after(issued, 1, 70),
                    "Method": draw.one_of("Bank Transfer, Credit Card, Cheque, PayPal"),
                    "AmtPaid": round(amount / instalments, 2),
                }
            )
    yield from {"clients": clients, "invoices": invoices, "payments": payments}.items()


def shop(draw: Draw) -> Iterator[Table]:
    customers: list[Row] = [
        {
            "id": number,
            "name": name,
            "email": f"{name.lower().replace(' ', '.')}@example.com"
            if draw.chance(0.9)
            else None,
            "city": draw.one_of("Leeds, Bristol, Glasgow, Cardiff, Belfast, York"),
            "tier": draw.one_of("bronze, silver, gold"),
            "signup_date": draw.day(2019, 2022),
            "newsletter": "yes" if draw.chance(0.45) else "no",
        }
        for number, name in enumerate(draw.people(90), 1)
    ]
    products: list[Row] = [
        {
            "id": number,
            "product_name": name,
            "category": category,
            "unit_price": price,
            "rating": draw.amount(3, 5),
        }
        for number, (name, (category, price)) in enumerate(PRODUCTS.items(), 1)
    ]
    prices = [price for _, price in PRODUCTS.values()]
    purchases: list[Row] = []
    for number in range(1, 481):
        # The last product and the last few customers have no orders.
        product, quantity = draw.randrange(len(prices) - 1), draw.randint(1, 6)
        purchases.append(
            {
                "order_id": number,
                "customer_id": draw.randint(1, 84),
                "product_id": product + 1,
                "order_date": draw.day(2023, 2024),
                "quantity": quantity,
                "total": round(prices[product] * quantity, 2),
                "coupon_code": draw.one_of("SAVE10, FREESHIP, VIP20")
                if draw.chance(0.25)
                else None,
                "status": draw.one_of("delivered, shipped, cancelled, refunded"),
            }
        )
    yield from {
        "customers": customers,
        "products": products,
        "orders": purchases,
    }.items()


def agency(draw: Draw) -> Iterator[Table]:
    consultants: list[Row] = [
        {
            "Consultant ID": f"C{number}",
            "Name": name,
            "Team": draw.one_of("Data, Design, Strategy, Cloud"),
            "Grade": draw.one_of("Junior, Senior, Principal"),
            "Hourly Rate": draw.randint(60, 260),
        }
        for number, name in enumerate(draw.people(28), 1)
    ]
    clients = draw.firms(7)
    names = "Apollo Borealis Cascade Delta Eclipse Falcon Gemini Horizon Indigo Jade Krypton Lotus Mercury Nimbus"
    projects: list[Row] = [
        {
            "Project Code": f"P{number}",
            "Project Name": name,
            "Client": draw.choice(clients),
            "Budget": 1000 * draw.randint(20, 400),
            "Deadline": draw.day(2025, 2026),
            "Stage": draw.one_of("Delivery, Discovery, Finished"),
        }
        for number, name in enumerate(names.split(), 101)
    ]
    timesheets: list[Row] = [
        {
            "Work Date": draw.day(2024, 2024),
            "Consultant ID": draw.choice(consultants[:-2])["Consultant ID"],
            "Project Code": draw.choice(projects[:-1])["Project Code"],
            "Task": draw.one_of("Development, Meetings, Research, Testing, Travel"),
            "Hours": draw.randint(2, 40) / 4,
            "Billable": "TRUE" if draw.chance(0.75) else "FALSE",
        }
        for _ in range(520)
    ]
    yield from {
        "consultants": consultants,
        "projects": projects,
        "timesheets": timesheets,
    }.items()


def made_tables() -> Iterator[Table]:
    """Yield the invented tables. Each generator is seeded by its name, so that it changes no other."""
    for table in (orders, tickets, staff, inventory, campaigns, shipments):
        yield table.__name__, list(table(Draw(table.__name__)))
    for folder in (billing, shop, agency):
        for name, rows in folder(Draw(folder.__name__)):
            yield f"{folder.__name__}/{name}", rows


def write_csv(path: Path, rows: list[Row]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    columns = list(dict.fromkeys(column for row in rows for column in row))
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, columns, lineterminator="\n")
        writer.writeheader()
        writer.writerows(rows)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument(
        "folder", metavar="DIR", type=Path, help="the folder to write the tables in"
    )
    folder: Path = parser.parse_args().folder
    for source, tables in (("made", made_tables()), ("vega", vega_tables())):
        for name, rows in tables:
            write_csv(folder / source / f"{name}.csv", rows)


if __name__ == "__main__":
    main()
