from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("grading", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="observation",
            name="late_answers",
            field=models.JSONField(default=dict),
        ),
    ]
