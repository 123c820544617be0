"""Other programs' exports, in their own layouts."""

from datetime import date
from decimal import Decimal

import pytest
from django.core.management import CommandError, call_command

from policies.catalogue.actions import end_finished_sales
from policies.catalogue.models import Order, Product
from policies.catalogue.models.record import LineItem
from policies.models import Business
from policies.tables.read import TableError

SHOPIFY_PRODUCTS = """\
Handle,Title,Type,Published,Option1 Name,Option1 Value,Variant SKU,Variant Inventory Tracker,\
Variant Inventory Qty,Variant Inventory Policy,Variant Price,Variant Compare At Price,Image Src,Status
scarf,Wool scarf,Scarves,TRUE,Colour,Red,'007,shopify,3,deny,20.00,25.00,a.jpg,active
scarf,,,,,Grey,,shopify,0,deny,22.00,,,
scarf,,,,,,,,,,,,b.jpg,
poster,Poster,,TRUE,Title,Default Title,,,0,deny,5.00,,,active
hat,Hat,,TRUE,Size,S,H-S,shopify,1,deny,9.00,,,draft
hat,,,,,M,H-M,shopify,1,deny,9.00,,,
"""
WOO_PRODUCTS = """\
ID,Type,SKU,Name,Published,Date sale price starts,Date sale price ends,In stock?,Stock,Weight (kg),\
Sale price,Regular price,Categories,Parent,Attribute 1 name,Attribute 1 value(s)
1,variable,,Jug,1,,,1,4,0.5,,,"Home > Jugs, New",,Size,"1 l, 2 l"
2,variation,J-1,Jug - 1 l,1,,2026-11-30 23:59:59,1,parent,,8,10,,id:1,Size,1 l
3,variation,,Jug - 2 l,1,2026-12-01,,0,,,9,12,,id:1,Size,2 l
4,simple,TRAY,Tray,'-1,,,1,,,,7,,,,
"""
YML = """<?xml version="1.0" encoding="windows-1251"?><!DOCTYPE yml_catalog SYSTEM "shops.dtd">
<yml_catalog><shop><categories><category id="1">Посуда</category></categories><offers>
<offer id="k1" group_id="9" available="true"><name>Кружка</name><price>1.500</price><oldprice>2</oldprice>
<currencyId>RUR</currencyId><categoryId>1</categoryId><param name="Объём" unit="мл">300</param>
<param name="Цвет">белый</param></offer>
<offer id="k2" group_id="9" available="false"><name>Кружка</name><price>3</price>
<param name="Объём" unit="мл">500</param><param name="Цвет">белый</param></offer>
<offer id="k3"><name>Блюдо</name><price>3</price><disabled>true</disabled></offer>
</offers></shop></yml_catalog>"""
CATALOGUE_1C = """<КоммерческаяИнформация xmlns="urn:1C.ru:commerceml_2"><Классификатор>
<Группы><Группа><Ид>g</Ид><Наименование>Обувь</Наименование></Группа></Группы></Классификатор>
<Каталог><Товары><Товар><Ид>t</Ид><Артикул>В-1</Артикул><Наименование>Валенки</Наименование>
<Группы><Ид>g</Ид></Группы></Товар></Товары></Каталог></КоммерческаяИнформация>"""
OFFERS_1C = """<КоммерческаяИнформация><ПакетПредложений><ТипыЦен>
<ТипЦены><Ид>o</Ид><Наименование>Оптовая</Наименование></ТипЦены>
<ТипЦены><Ид>r</Ид><Наименование>{}</Наименование></ТипЦены></ТипыЦен>
<Предложения><Предложение><Ид>t#1</Ид><Наименование>Валенки (40)</Наименование>
<ХарактеристикиТовара><ХарактеристикаТовара><Наименование>Размер</Наименование><Значение>40</Значение>
</ХарактеристикаТовара></ХарактеристикиТовара><Цены>
<Цена><ИдТипаЦены>o</ИдТипаЦены><ЦенаЗаЕдиницу>700</ЦенаЗаЕдиницу></Цена>
<Цена><ИдТипаЦены>r</ИдТипаЦены><ЦенаЗаЕдиницу>990</ЦенаЗаЕдиницу><Валюта>руб</Валюта></Цена></Цены>
<Склад КоличествоНаСкладе="0"/></Предложение></Предложения></ПакетПредложений></КоммерческаяИнформация>"""


@pytest.fixture(autouse=True)
def roubles(db):
    Business.objects.update_or_create(pk=1, defaults={"currency": "RUB"})


def shelf():
    return {str(it): (it.price, it.old_price, it.in_stock, it.category) for it in Product.objects.all()}


def test_shopify_products_keep_their_variants_and_leave_drafts_out(import_file):
    assert import_file("products", SHOPIFY_PRODUCTS).withheld == 2
    assert shelf() == {
        "Wool scarf (Red)": (20, 25, True, "Scarves"),
        "Wool scarf (Grey)": (22, None, False, "Scarves"),
        "Poster": (5, None, True, ""),
    }
    assert Product.objects.values_list("variant_of", "options").get(sku="007") == ("scarf", "Colour: Red")
    assert import_file("products", SHOPIFY_PRODUCTS).unchanged == 3


def test_woocommerce_variations_take_after_their_parent_and_only_a_running_sale_counts(import_file):
    import_file("products", WOO_PRODUCTS)
    assert shelf() == {"Jug (1 l)": (8, 10, True, "Jugs"), "Jug (2 l)": (12, None, False, "Jugs")}
    jug = Product.objects.get(sku="J-1")
    assert (jug.stock, jug.attributes_in("en")) == (4, {"Weight": "0.5 kg", "Size": "1 l"})


def test_the_regular_price_returns_after_the_last_day_of_a_sale(import_file):
    import_file("products", WOO_PRODUCTS)
    end_finished_sales()
    assert shelf()["Jug (1 l)"][:2] == (8, 10)
    Product.objects.filter(sku="J-1").update(sale_ends_on=date(2026, 11, 10))
    end_finished_sales()
    assert shelf()["Jug (1 l)"][:2] == (10, None)


def test_sale_prices_and_stock_flags_count_in_any_layout(import_file):
    import_file("products", "sku,name,price,Sale price,In stock?\nA,Bowl,50,40,0.0")
    assert shelf() == {"Bowl": (40, 50, False, "")}
    import_file("products", "sku,Sale price,In stock?\nA,,yes")
    assert shelf() == {"Bowl": (50, None, True, "")}


def test_a_product_that_becomes_unpublished_is_withdrawn(import_file):
    import_file("products", "sku,name,price\nA,Bowl,50")
    assert import_file("products", "sku,published\nA,no").removed == 1
    assert shelf() == {}


def test_a_russian_price_list_with_a_title_and_sections(import_file):
    rows = "Прайс\n\nКод;Номенклатура;Цена, RUB;Наличие\nПосуда;;;\n1;Чан;1 200,5;>10\n2;Таз;90;под заказ"
    import_file("products", rows.encode("cp1251"))
    assert shelf() == {"Чан": (Decimal("1200.5"), None, True, ""), "Таз": (90, None, False, "")}


@pytest.mark.parametrize("rows", ["Цена, $\nA;Таз;5", "Price (EUR)\nA;Таз;5", "price;currency\nA;Таз;5;BYN"])
def test_a_header_or_a_column_that_names_another_currency_is_refused(import_file, rows):
    with pytest.raises(TableError, match="not in the business's currency"):
        import_file("products", f"sku;name;{rows}")


def test_a_yml_feed(import_file):
    import_file("products", YML.encode("cp1251"), "feed.yml")
    assert shelf() == {"Кружка (300 мл)": (1.5, 2, True, "Посуда"), "Кружка (500 мл)": (3, None, False, "")}
    assert Product.objects.get(sku="k1").attributes == {"ru": "Цвет: белый"}


def import_1c(folder, price_type, *options):
    (folder / "import.xml").write_text(CATALOGUE_1C)
    (folder / "offers.xml").write_text(OFFERS_1C.format(price_type))
    call_command("import_table", "products", folder / "import.xml", folder / "offers.xml", *options)


def test_1c_files_give_the_retail_price(tmp_path):
    import_1c(tmp_path, "Розничная")
    assert shelf() == {"Валенки (40)": (990, None, False, "Обувь")}


def test_staff_choose_among_1c_prices_when_none_is_called_retail(tmp_path):
    with pytest.raises(CommandError, match="Тип цены: Оптовая, Тип цены: Сайт"):
        import_1c(tmp_path, "Сайт")
    import_1c(tmp_path, "Сайт", "--column", "price=Тип цены: Сайт")
    assert Product.objects.get().price == 990


def test_shopify_orders_keep_their_line_items(import_file):
    import_file(
        "orders",
        "Name,Email,Financial Status,Fulfillment Status,Created at,Lineitem quantity,Lineitem name,"
        "Lineitem price,Lineitem sku,Shipping Name,Cancelled at\n"
        "#51,a@example.com,paid,fulfilled,2026-11-01 10:00:00 -0500,2,Mug | Blue,9.50,M-1,Ann Lee,\n"
        "#51,a@example.com,,,2026-11-01 10:00:00 -0500,1,Tray,4.00,,,\n"
        "#52,b@example.com,paid,unfulfilled,2026-11-02,1,Tray,4.00,,Bo,2026-11-03 09:00:00 -0500",
    )
    order = Order.objects.get(number="51", stage="shipped", name="Ann Lee", placed_on=date(2026, 11, 1))
    assert order.item_lines() == [LineItem("Mug | Blue", "M-1", 2, 9.5), LineItem("Tray", "", 1, 4)]
    assert Order.objects.get(number="52").stage == "cancelled"
    order.items = "Vase"
    assert order.item_lines() == [LineItem("Vase")]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        (
            "advanced.csv",
            "Order Number,Order Status,First Name (Billing),Last Name (Billing),Email (Billing),SKU,Item #,"
            "Item Name,Quantity (- Refund)\n7,On hold,Ann,Lee,a@example.com,M-1,1,Mug,2",
        ),
        (
            "packed.csv",
            "order_id,order_number,status,customer_id,billing_first_name,billing_last_name,billing_email,"
            "line_item_1\n900,7,wc-on-hold,0,Ann,Lee,a@example.com,name:Mug|product_id:3|sku:M-1|quantity:2",
        ),
        (
            "orders.xml",
            "<КоммерческаяИнформация><Документ><Номер>7</Номер><Контрагенты><Контрагент>"
            "<Наименование>Ann Lee</Наименование><Контакты><Контакт><Тип>Электронная почта</Тип>"
            "<Значение>a@example.com</Значение></Контакт></Контакты></Контрагент></Контрагенты><Товары><Товар>"
            "<Артикул>M-1</Артикул><Наименование>Mug</Наименование><Количество>2.000</Количество></Товар></Товары>"
            "<ЗначенияРеквизитов><ЗначениеРеквизита><Наименование>Статус заказа</Наименование>"
            "<Значение>[N] Принят</Значение></ЗначениеРеквизита></ЗначенияРеквизитов></Документ>"
            "</КоммерческаяИнформация>",
        ),
    ],
)
def test_woocommerce_and_1c_orders(import_file, name, content):
    import_file("orders", content, name)
    order = Order.objects.get(
        number="7", stage="processing", name="Ann Lee", email="a@example.com", customer_id=""
    )
    assert order.item_lines() == [LineItem("Mug", "M-1", 2)]
