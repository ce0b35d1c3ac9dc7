import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("lessons", "0001_initial"),
    ]

    operations = [
        migrations.RemoveConstraint(
            model_name="reflection",
            name="one_answer_a_prompt",
        ),
        migrations.AddField(
            model_name="device",
            name="joined",
            field=models.DateTimeField(default=django.utils.timezone.now),
        ),
        migrations.AddField(
            model_name="pupil",
            name="rejoined",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="reflection",
            name="device",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="reflections",
                to="lessons.device",
            ),
        ),
        migrations.AddConstraint(
            model_name="reflection",
            constraint=models.UniqueConstraint(
                models.F("device"), models.F("prompt_id"), name="one_answer_a_prompt"
            ),
        ),
    ]
