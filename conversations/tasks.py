from celery import shared_task


@shared_task
def answer_message(message_id: int) -> None:
    raise NotImplementedError
