from django.db import migrations

# Where a pupil has several tablets, nobody knows which one wrote. The teacher still reads it all.
TO_THE_ONLY_TABLET = """
    UPDATE lessons_reflection SET device_id = (
        SELECT MIN(digest) FROM lessons_device
        WHERE pupil_id = lessons_reflection.pupil_id GROUP BY pupil_id HAVING COUNT(*) = 1
    )
"""


class Migration(migrations.Migration):
    dependencies = [("lessons", "0002_tablets_of_a_pupil")]

    operations = [migrations.RunSQL(TO_THE_ONLY_TABLET, migrations.RunSQL.noop)]
