"""The article tool: staff's own text, verbatim, and only for those who may read it."""

from functools import partial

from language.words import words
from policies.knowledge.search import search_articles
from policies.schema import lines
from routing.tools.types import ArticleLookup, Customer, Found, PublicArticle
from routing.triage.local.passages import as_already_read


def look_up_articles(lookup: ArticleLookup, customer: Customer) -> Found:
    embedder = partial(as_already_read, lookup.query)
    passage, titles = search_articles(
        lookup.query, lookup.language, customer.groups, lookup.rival, embedder, lookup.chosen_title
    )
    if not passage:
        return Found(article_titles=titles)
    article = passage.article
    is_named = words(lookup.query) in map(words, [article.title, *lines(article.questions)])
    public = PublicArticle(title=article.title, passage=passage.text, url=article.url, is_named=is_named)
    return Found(article=public, article_titles=titles)
